// The hands, as they are written and called.

import { messages } from "../../shared/messages.js";

export const t = messages({
  hifumi: { ja: "ヒフミ", en: "Hifumi" },
  menashi: { ja: "目なし", en: "No hand" },
  point1: { ja: "1の目", en: "Point 1" },
  point2: { ja: "2の目", en: "Point 2" },
  point3: { ja: "3の目", en: "Point 3" },
  point4: { ja: "4の目", en: "Point 4" },
  point5: { ja: "5の目", en: "Point 5" },
  point6: { ja: "6の目", en: "Point 6" },
  shigoro: { ja: "シゴロ", en: "Shigoro" },
  arashi: { ja: "アラシ", en: "Arashi" },
  gozoro: { ja: "ゴゾロ", en: "Gozoro" },
  pinzoro: { ja: "ピンゾロ", en: "Pinzoro" },
  shonben: { ja: "ションベン", en: "Die out" },
  dice: { ja: "サイコロ {dice}", en: "Dice {dice}" },

  hands: { ja: "役と倍率", en: "Hands and payouts" },
  points: { ja: "出目 (6〜1)", en: "Point 6 to 1" },
  points_hint: { ja: "2つそろった残りの目", en: "A pair; the odd die counts" },
  arashi_hint: { ja: "そのほかのゾロ目", en: "Any other triple" },
  arashi_ranked: { ja: "ゾロ目は大きいほど強い", en: "Higher triples win" },
  wins: { ja: "{times}倍", en: "×{times}" },
  pays: { ja: "{times}倍払い", en: "pays ×{times}" },
  outright: {
    ja: "親は6の目以上で総取り、1の目以下で総払いです。",
    en: "A banker with point 6 or better beats everyone at once, and with point 1 or worse pays everyone.",
  },
});
