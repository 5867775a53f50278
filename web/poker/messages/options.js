// Poker's options.

import { messages } from "../../shared/messages.js";

export const t = messages({
  rules: { ja: "ルール", en: "Rules" },
  classic: { ja: "一騎打ち", en: "Duel" },
  classic_hint: {
    ja: "1人でディーラーと勝負。役の倍率で支払います",
    en: "One player against the house, paid by the hand",
  },
  limit: { ja: "リミット", en: "Limit" },
  limit_hint: {
    ja: "2〜6人のテーブル。賭け額が決まっていて、初めてでも安心",
    en: "A table of 2 to 6 with fixed bets. Good for a first game",
  },
  "no-limit": { ja: "ノーリミット", en: "No-limit" },
  "no-limit_hint": {
    ja: "2〜6人のテーブル。いつでも全額を賭けられます",
    en: "A table of 2 to 6 where you may bet all you have",
  },
  chips: { ja: "最初のチップ", en: "Starting chips" },
  chips_each_hand: { ja: "チップ（毎回補充）", en: "Chips, refilled each hand" },
  hands: { ja: "回数", en: "Hands" },
  unlimited: { ja: "無制限", en: "No limit" },
  house: { ja: "ディーラーの腕前", en: "How the house draws" },
  pay: { ja: "{hand}の倍率", en: "{hand} pays" },
  big_blind: { ja: "ビッグブラインド", en: "Big blind" },
  big_blind_hint: {
    ja: "配る前に順番に出す参加料。スモールブラインドはその半分です",
    en: "A forced bet that goes round the table. The small blind is half of it",
  },
  blinds: { ja: "ブラインド", en: "Blinds" },
  refill: { ja: "毎回チップを補充する", en: "Refill the stacks every hand" },
  refill_hint: {
    ja: "敗退なし。勝ち負けの合計で順位を決めます",
    en: "Nobody is knocked out, and total winnings decide",
  },
  turn_seconds: { ja: "持ち時間（秒）", en: "Seconds for a move" },
  turn_seconds_hint: { ja: "0で無制限", en: "0 for no clock" },
  turn: { ja: "持ち時間", en: "Time for a move" },
  seconds: { ja: "{seconds}秒", en: "{seconds} s" },
  record: { ja: "終了後の記録", en: "The record, afterwards" },
  record_discloses: { ja: "全員の手札を公開", en: "Shows everybody’s cards" },
  rivals: { ja: "CPUの人数（1〜5）", en: "Number of bots (1 to 5)" },
  rival_kind: { ja: "CPUの打ち方", en: "How the bots play" },
  mixed: { ja: "いろいろ", en: "A mix" },
  bot_strong: { ja: "強い", en: "Strong" },
  bot_classic: { ja: "素直", en: "By the book" },
  bot_caller: { ja: "いつもコール", en: "Always calls" },
  bot_raiser: { ja: "いつもレイズ", en: "Always raises" },
});
