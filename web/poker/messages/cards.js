// Cards and hands.

import { messages } from "../../shared/messages.js";

export const t = messages({
  rank: {
    ja: "2,3,4,5,6,7,8,9,10,J,Q,K,A",
    en: "two,three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace",
  },
  ranks: {
    ja: "2,3,4,5,6,7,8,9,10,J,Q,K,A",
    en: "twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings,aces",
  },
  suits: { ja: "クラブ,ダイヤ,ハート,スペード", en: "clubs,diamonds,hearts,spades" },
  card: { ja: "{suit}の{rank}", en: "{rank} of {suit}" },

  high_card: { ja: "ハイカード", en: "High card" },
  pair: { ja: "ワンペア", en: "Pair" },
  two_pair: { ja: "ツーペア", en: "Two pair" },
  three_of_a_kind: { ja: "スリーカード", en: "Three of a kind" },
  straight: { ja: "ストレート", en: "Straight" },
  flush: { ja: "フラッシュ", en: "Flush" },
  full_house: { ja: "フルハウス", en: "Full house" },
  four_of_a_kind: { ja: "フォーカード", en: "Four of a kind" },
  straight_flush: { ja: "ストレートフラッシュ", en: "Straight flush" },
  royal_flush: { ja: "ロイヤルフラッシュ", en: "Royal flush" },

  high_card_of: { ja: "{top}のハイカード", en: "High card, {top}" },
  pair_of: { ja: "{first}のワンペア", en: "Pair of {first}" },
  two_pair_of: { ja: "{first}と{second}のツーペア", en: "Two pair, {first} and {second}" },
  three_of_a_kind_of: { ja: "{first}のスリーカード", en: "Three of a kind, {first}" },
  straight_of: { ja: "{top}ハイのストレート", en: "Straight, {top} high" },
  flush_of: { ja: "{top}ハイのフラッシュ", en: "Flush, {top} high" },
  full_house_of: { ja: "{first}と{second}のフルハウス", en: "Full house, {first} over {second}" },
  four_of_a_kind_of: { ja: "{first}のフォーカード", en: "Four of a kind, {first}" },
  straight_flush_of: { ja: "{top}ハイのストレートフラッシュ", en: "Straight flush, {top} high" },
  royal_flush_of: { ja: "ロイヤルフラッシュ", en: "Royal flush" },
  with_kicker: { ja: "{name}（キッカー{kicker}）", en: "{name}, {kicker} kicker" },

  your_hand: { ja: "あなたの手札", en: "Your hand" },
  change: { ja: "交換", en: "Change" },
  draw: { ja: "{count}枚交換する", en: "Change {count} {count|card|cards}" },
  stand_pat: { ja: "交換しない", en: "Keep all five" },
  drew: { ja: "{count}枚交換", en: "Drew {count}" },
  stood_pat: { ja: "交換なし", en: "Stood pat" },
  four_colours: { ja: "マークを4色にする", en: "Four-colour deck" },
});
