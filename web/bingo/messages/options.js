// The rules of a round.

import { messages } from "../../shared/messages.js";

export const t = messages({
  cells: { ja: "マスの中身", en: "In the cells" },
  numbers: { ja: "数字（1〜75）", en: "Numbers 1–75" },
  words: { ja: "言葉・名前", en: "Words or names" },
  word_count: { ja: "言葉{count}個・{size}×{size}", en: "{count} words, {size}×{size}" },
  word_list: { ja: "使う言葉", en: "Words" },
  word_list_hint: {
    ja: "1行に1つ、500個まで。マスの数の2〜3倍あると盛り上がります。",
    en: "One a line, up to 500. Two or three times as many as the cells makes a good game.",
  },
  words_example: { ja: "乾杯\nケーキ入刀\nブーケ", en: "Toast\nFirst dance\nBouquet" },
  guest_names: { ja: "ゲストの名前も使う", en: "Add the guests’ names" },
  guest_names_hint: {
    ja: "参加済みの方と名簿の方が入ります",
    en: "Those who have joined or are on the list now",
  },
  size: { ja: "カードの大きさ", en: "Size of a card" },
  stages: { ja: "ビンゴの形", en: "Pattern to win" },
  stages_hint: {
    ja: "マスをタップすると、好きな形を描けます。ステージを足すと、同じカードのまま次の形に進めます。",
    en: "Tap the cells to draw your own. A further stage goes on with the same cards and holes.",
  },
  draw_pattern: { ja: "形を描く", en: "Draw the pattern" },
  cell: { ja: "{row}行{column}列", en: "Row {row}, column {column}" },
  add_stage: { ja: "ステージを足す", en: "Add a stage" },
  remove_stage: { ja: "このステージを削除", en: "Remove this stage" },
  keep_cards: { ja: "配ってあるカード", en: "Cards already dealt" },
  keep_paper: {
    ja: "紙はそのまま、スマホは新しいカード",
    en: "Paper cards stay, phones get new ones",
  },
  keep_all: { ja: "全員同じカードのまま", en: "Everyone keeps their cards" },
  keep_none: {
    ja: "全員に新しいカード（紙は刷り直し）",
    en: "New cards for all (print paper again)",
  },
  cards_each: { ja: "1人あたりの枚数", en: "Cards for each player" },
  simulated: { ja: "対戦相手の人数", en: "Rivals" },
  free_centre: { ja: "真ん中はFREE", en: "Free centre" },
  free_centre_hint: { ja: "4×4にはありません", en: "A 4×4 card has none" },
  skip_blanks: { ja: "空くじなし", en: "No wasted balls" },
  skip_blanks_hint: {
    ja: "どのカードの役にも立たない玉は出しません",
    en: "A ball that no card can use stays out of the cage",
  },
  avoid_ties: { ja: "同着を避ける", en: "Avoid ties" },
  avoid_ties_hint: {
    ja: "景品がなくなるまで、なるべく1人ずつビンゴにします。当たる確率は全員同じです。それでも同着になる割合は、100人なら景品10個で約2%、15個で46%、20個で96%。300人・10個で約17%です。",
    en: "Winners come one at a time where possible, until the prizes are gone, and every chance stays equal. With 100 guests a tie still comes in about 2% of games with 10 prizes, 46% with 15 and 96% with 20; with 300 guests and 10 prizes, in 17%.",
  },
  prizes_by: { ja: "景品の決め方", en: "How prizes go" },
  by_rank: { ja: "リストの上から順に", en: "In the order of the list" },
  by_choice: { ja: "当選者が選ぶ", en: "The winner chooses" },
  by_roulette: { ja: "ルーレットで決める", en: "By roulette" },
  repeat_winners: { ja: "同じ人が何度でも当選できる", en: "A winner may win again" },
  repeat_winners_hint: {
    ja: "オフなら、前のラウンドも含めて景品は1人1つです",
    en: "When off, it is one prize a person, earlier rounds included",
  },
  shop_cards: { ja: "市販のカードも使う", en: "Shop-bought cards play too" },
  shop_cards_hint: {
    ja: "「空くじなし」と「同着を避ける」はオフになります",
    en: "Turns off “No wasted balls” and “Avoid ties”",
  },
  real_cage: { ja: "本物の抽選機を使う", en: "Use a real cage" },
  real_cage_hint: {
    ja: "出た玉を司会者が入力します。「空くじなし」と「同着を避ける」はオフになります",
    en: "You enter each ball. Turns off “No wasted balls” and “Avoid ties”",
  },
  in_force: { ja: "その他", en: "Also" },
});
