// What poker is, for menus and "how to play".

import { messages } from "../../shared/messages.js";

export const t = messages({
  name: { ja: "ポーカー", en: "Poker" },
  tagline: {
    ja: "5枚配って、1回交換。強い役を作って勝負",
    en: "Five cards, one draw, and the better hand wins",
  },
  players: { ja: "1〜6人", en: "1 to 6 players" },
  step_1: {
    ja: "カードが5枚配られます。いらないカードをタップして、1回だけ交換できます。",
    en: "You get five cards. Tap those you do not want, and change them once.",
  },
  step_2: {
    ja: "役は弱い順に、ハイカード、ワンペア、ツーペア、スリーカード、ストレート（連番）、フラッシュ（同じマーク）、フルハウス（3枚と2枚）、フォーカード、ストレートフラッシュ、ロイヤルフラッシュです。",
    en: "From the weakest: high card, pair, two pair, three of a kind, straight (five in a row), flush (one suit), full house (three and two), four of a kind, straight flush, royal flush.",
  },
  step_3: {
    ja: "一騎打ちでは、先に賭け金を決めます。強い役のほうが、賭け金×その役の倍率を受け取ります。",
    en: "In the duel you bet first. The better hand takes the bet times its pay.",
  },
  step_4: {
    ja: "テーブルでは、交換の前と後に賭けます。チェックは賭けずに様子見、コールは同額を出す、レイズは上乗せ、フォールドは降りることです。",
    en: "At a table you bet before and after the draw. Check to pass, call to match a bet, raise to increase it, or fold to give up the hand.",
  },
  step_5: {
    ja: "最後まで残った中で一番強い役がポットを取ります。ほかの全員が降りれば、手札を見せずに勝ちです。",
    en: "The best hand still in takes the pot. If everybody else folds, you win without showing.",
  },
});
