// The duel with the house.

import { messages } from "../../shared/messages.js";

export const t = messages({
  bet: { ja: "賭け金", en: "Bet" },
  bet_is: { ja: "賭け金 {bet}", en: "Bet {bet}" },
  deal: { ja: "賭けて配る", en: "Bet and deal" },
  name_a_bet: { ja: "いくら賭けますか？", en: "Name your bet" },
  waiting: { ja: "{name}の挑戦", en: "{name} takes on the house" },
  stakes: {
    ja: "勝ったほうが 賭け金×役の倍率 を受け取ります",
    en: "The better hand takes the bet times its pay",
  },
  dealing: { ja: "配っています…", en: "Dealing…" },
  choosing: { ja: "{name}が考えています", en: "{name} is choosing" },
  showdown: { ja: "勝負！", en: "Showdown!" },
  wins: { ja: "{name}の勝ち！ +{chips}", en: "{name} won {chips}!" },
  house_wins: { ja: "ディーラーの勝ち −{chips}", en: "The house won {chips}" },
  sum: { ja: "賭け金 {bet} × 倍率 {pay}", en: "A bet of {bet} × a pay of {pay}" },
  whole_purse: {
    ja: "{bet} × {pay} に足りないため、残りのチップすべて",
    en: "The whole purse, being less than {bet} × {pay}",
  },
  push: { ja: "引き分け", en: "Nobody wins" },
  same_hands: { ja: "まったく同じ強さです", en: "The hands are exactly equal" },
  pays_nothing: { ja: "強いほうの役も倍率は0です", en: "The better hand pays nothing" },
  pay_table: { ja: "役と倍率", en: "Pay table" },
  broke: { ja: "チップがなくなりました", en: "The purse is empty" },
  ends_with: { ja: "{name}のチップは{chips}枚", en: "{name} finished with {chips}" },

  coach: { ja: "コーチ", en: "Coach" },
  coach_text: {
    ja: "32通りの残し方のうち、平均倍率が高い3つです。明るいカードを残します。",
    en: "Of the 32 ways to draw, these three pay most on average. Keep the bright cards.",
  },
  mean_pay: { ja: "{place}位　平均 ×{pay}", en: "No. {place}: ×{pay} on average" },
  pick_these: { ja: "{count}枚を選ぶ", en: "Pick {count}" },
  keep_all: { ja: "全部残す", en: "Keep all" },
});
