// Why bingo turned something down.

import { messages } from "../../shared/messages.js";

export const t = messages({
  too_few_words: {
    ja: "言葉が足りません。このマス数には{min}個以上必要ですが、重複を除くと{words}個です。",
    en: "A card of this size needs at least {min} different words, and there {words|is|are} {words}.",
  },
  too_many_words: {
    ja: "言葉が{words}個あります。{max}個以内にしてください。",
    en: "There are {words} words, and a game takes at most {max}.",
  },
  words_make_too_few_cards: {
    ja: "カードが{cards}枚必要ですが、この言葉からは{max}通りしか作れません。言葉を増やしてください。",
    en: "{cards} cards are needed, but these words make only {max} different {max|one|ones}. Add words.",
  },
  too_many_cards: {
    ja: "カードは1ゲームにつき{max}枚までです。",
    en: "A game holds at most {max} cards.",
  },
  too_many_cards_for_guest: {
    ja: "1人に配れるカードは、1ラウンドにつき{max}枚までです。",
    en: "A guest can be dealt at most {max} cards in a round.",
  },
  pattern_empty: {
    ja: "ビンゴの形が空です。FREE以外のマスを1つ以上選んでください。",
    en: "The pattern is empty. Pick at least one cell that is not free.",
  },
  cell_off_card: {
    ja: "ビンゴの形に、カードの外のマスが含まれています。",
    en: "The pattern has a cell that is not on the card.",
  },
  kept_cards_do_not_fit: {
    ja: "マス数・FREE・言葉のどれかが変わるため、今のカードは使えません。「全員に新しいカード」を選んでください。",
    en: "The size, the centre or the words have changed, so the present cards cannot stay. Choose “New cards for all”.",
  },
  too_late_for_card: {
    ja: "玉がたくさん出ているため、まだビンゴでないカードを作れません。次のラウンドをお待ちください。",
    en: "So many balls are out that every new card has won already. Wait for the next round.",
  },
  unknown_card: {
    ja: "No. {card} のカードはありません。カードの番号をお確かめください。",
    en: "There is no card No. {card}. Check the number on the card.",
  },
  card_void: { ja: "No. {card} のカードは無効になっています。", en: "Card No. {card} is void." },
  cage_empty: { ja: "玉はすべて出ました。", en: "The cage is empty." },
  cage_is_real: {
    ja: "このラウンドは本物の抽選機を使います。出た玉を入力してください。",
    en: "This round uses a real cage. Enter each ball as it comes out.",
  },
  cage_is_not_real: {
    ja: "このラウンドの玉はEnkaiが出すため、入力や取り消しはできません。",
    en: "Enkai draws the balls in this round, so they cannot be entered or taken back.",
  },
  unknown_ball: {
    ja: "{ball}番の玉はありません。1〜{max}で入力してください。",
    en: "There is no ball {ball}. They run from 1 to {max}.",
  },
  ball_already_out: {
    ja: "{ball}番は、{draw}球目ですでに出ています。",
    en: "Ball {ball} came out already, at draw {draw}.",
  },
  unknown_draw: { ja: "{draw}球目はまだ出ていません。", en: "There has been no draw {draw}." },
  no_ball_yet: { ja: "まだ玉が出ていません。", en: "No ball is out yet." },
  last_stage: { ja: "これが最後のステージです。", en: "This is the last stage." },
  no_shop_cards: {
    ja: "このラウンドは、市販のカードを使わない設定です。",
    en: "This round is played without shop-bought cards.",
  },
  no_tie: {
    ja: "{rank}位には、順番を決める必要のある同着がありません。",
    en: "There is no tie to settle at rank {rank}.",
  },
  not_in_tie: {
    ja: "No. {card} は同着のカードではないか、2回選ばれています。",
    en: "Card No. {card} is not in the tie, or is named twice.",
  },
  tie_unbroken: {
    ja: "先に{rank}位の同着の順番を決めてください。",
    en: "Settle the order of the tie at rank {rank} first.",
  },
  nobody_due: { ja: "景品を待っている方はいません。", en: "No winner is waiting for a prize." },
  winners_waiting: {
    ja: "景品を待っている方がいます。先に景品を渡すか、不在にしてください。",
    en: "Some winners are still waiting. Give them their prizes, or mark them absent, first.",
  },
  prize_not_chosen: { ja: "景品を選んでください。", en: "Say which prize the winner chose." },
  not_your_choice: {
    ja: "今はあなたが景品を選ぶ番ではありません。",
    en: "It is not your turn to choose a prize.",
  },
  no_prize_left: { ja: "景品はもう残っていません。", en: "No prize is left." },
  prize_gone: {
    ja: "その景品はもう残っていません。ほかの景品を選んでください。",
    en: "That prize has gone. Choose another.",
  },
  unknown_award: {
    ja: "その当選は、すでに取り消されています。",
    en: "That award has been taken back already.",
  },
  nobody_for_lot: {
    ja: "抽選の対象になる方がもういません。",
    en: "Nobody is left to take part in the lot.",
  },
  more_prizes_than_guests: {
    ja: "景品（{prizes}個）がゲストの人数（{guests}人）より多くなっています。",
    en: "There are more prizes ({prizes}) than guests ({guests}).",
  },
  plan_too_large: {
    ja: "人数×試行回数は{max}までにしてください。",
    en: "Guests times games must be at most {max}.",
  },
});
