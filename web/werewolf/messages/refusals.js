// Why a move or a deck is refused.

import { messages } from "../../shared/messages.js";

export const t = messages({
  deck_out_of_range: {
    ja: "配役が{cards}枚です。{min}〜{max}枚にしてください。",
    en: "The deck has {cards} {cards|card|cards}. It needs from {min} to {max}.",
  },
  no_wolf: {
    ja: "配役に人狼がいません。1枚以上入れてください。",
    en: "The deck has no werewolf. Add at least one.",
  },
  wolves_already_won: {
    ja: "人狼{wolves}人に対して人間が{humans}人では、始める前に人狼の勝ちです。人狼を減らすか、人間を増やしてください。",
    en: "With {wolves} {wolves|wolf|wolves} against {humans} {humans|human|humans}, the wolves have already won. Take out a wolf, or add humans.",
  },
  wrong_card_count: {
    ja: "配役は{cards}枚ですが、参加者は{seats}人です。配役か席の数を合わせてください。",
    en: "The deck has {cards} cards for {seats} players. Change the deck or the seats to match.",
  },
  role_not_in_deck: {
    ja: "選んだ役職が配役に入っていません。",
    en: "The role that you chose is not in the deck.",
  },
  only_alone: {
    ja: "それは、ひとりで遊ぶときだけできます。",
    en: "That is only for playing alone.",
  },
  wrong_phase: {
    ja: "いまの時間帯にはできません。",
    en: "That cannot be done at this time of day.",
  },
  you_are_dead: { ja: "死亡した人にはできません。", en: "The dead cannot do that." },
  you_are_alive: {
    ja: "結末まで飛ばせるのは、死亡したあとだけです。",
    en: "Only the dead may skip to the end.",
  },
  already_chosen: { ja: "もう選択は済んでいます。", en: "You have already made your choice." },
  not_your_ability: { ja: "今夜、その行動はできません。", en: "You cannot do that tonight." },
  target_dead: { ja: "その人はすでに死亡しています。", en: "That player is dead." },
  illegal_target: { ja: "その人は選べません。", en: "You cannot name that player." },
  cannot_say: { ja: "いまはその発言はできません。", en: "You cannot say that now." },
  said_enough: { ja: "発言は1日{max}回までです。", en: "A player may say {max} sentences a day." },
  not_by_seat: {
    ja: "{seats}席それぞれに、100以下の数がひとつずつ必要です。",
    en: "Each of the {seats} seats needs one number, up to 100.",
  },
  too_many_hands: {
    ja: "挙手が多すぎます。まだ投票していないのは{max}人です。",
    en: "That is too many hands: {max} {max|player has|players have} yet to vote.",
  },
});
