// What the host chooses and does.

import { messages } from "../../shared/messages.js";

export const t = messages({
  your_role: { ja: "あなたの役職", en: "Your role" },
  any_role: { ja: "おまかせ", en: "Leave it to the deal" },
  rivals: { ja: "相手の強さ", en: "Your rivals" },
  random: { ja: "でたらめ", en: "Clueless" },
  basic: { ja: "ふつう", en: "Plain" },
  smart: { ja: "手ごわい", en: "Sharp" },
  random_hint: { ja: "何も言わず、適当に選びます", en: "Say nothing, and choose at random" },
  basic_hint: { ja: "定石どおりに動きます", en: "Play by a few simple rules" },
  smart_hint: {
    ja: "推理し、嘘をつき、説得にも応じます",
    en: "Deduce, bluff, and can be talked round",
  },
  pace: { ja: "CPUが話す速さ", en: "How fast bots talk" },
  slow: { ja: "ゆっくり", en: "Slow" },
  steady: { ja: "ふつう", en: "Steady" },
  brisk: { ja: "はやい", en: "Brisk" },

  deck: { ja: "配役", en: "Deck" },
  by_head_count: { ja: "人数に合わせる", en: "To suit the head count" },
  by_head_count_hint: {
    ja: "席に着いた人数に合う、標準の配役になります。役職を足すには、人数を選んでください。",
    en: "The usual deck for however many sit. To change its cards, choose a number of players.",
  },
  preset_for: { ja: "{count}人の標準配役から", en: "From the usual deck for {count}" },
  deck_total: {
    ja: "合計{count}枚（{count}人用）",
    en: "{count} {count|card|cards}, for {count} {count|player|players}",
  },
  minus: { ja: "{label}を減らす", en: "{label}: one fewer" },
  plus: { ja: "{label}を増やす", en: "{label}: one more" },
  talk_seconds: { ja: "議論の長さ（秒）", en: "Talk (seconds)" },
  vote_seconds: { ja: "投票の長さ（秒）", en: "Vote (seconds)" },
  night_seconds: { ja: "夜の長さ（秒）", en: "Night (seconds)" },
  night_hint: {
    ja: "役職が知られないよう、夜は必ずこの長さだけ続きます。",
    en: "A night always lasts this long, so that it gives no role away.",
  },
  lengths: { ja: "議論・投票・夜", en: "Talk, vote, night" },
  lengths_are: { ja: "{talk}秒・{vote}秒・{night}秒", en: "{talk} s, {vote} s, {night} s" },
  first_look: { ja: "初日占い", en: "The seer's first look" },
  look_free: { ja: "自由に選ぶ", en: "Anybody" },
  look_random_human: { ja: "人間をひとり知らされる", en: "A random human" },
  look_none: { ja: "なし", en: "None" },
  tie: { ja: "同票のとき", en: "A tied vote" },
  tie_revote: { ja: "再投票、それでも同票ならくじ", en: "One revote, then a lot" },
  tie_runoff: { ja: "決選投票", en: "A runoff" },
  tie_lot: { ja: "くじ", en: "A lot" },
  tie_nobody: { ja: "処刑なし", en: "Nobody is executed" },
  guard_twice: { ja: "連続ガード", en: "Guard twice running" },
  guard_twice_hint: {
    ja: "同じ人を2晩続けて守れます",
    en: "The bodyguard may shield one player two nights in a row",
  },
  secret_votes: { ja: "無記名投票", en: "Secret votes" },
  secret_votes_hint: { ja: "票数だけを公開します", en: "Only the counts are shown" },
  last_words: { ja: "遺言", en: "Last words" },
  last_words_hint: {
    ja: "処刑された人が最後に話せます",
    en: "The executed player may speak once more",
  },
  missing_role: { ja: "役欠け", en: "A missing role" },
  missing_role_hint: {
    ja: "村人を1枚足し、人狼以外の1枚を伏せて除きます",
    en: "A villager is added, and one card that is not a wolf is set aside",
  },
  dead_see_all: { ja: "霊界で全公開", en: "The dead see everything" },
  dead_see_all_hint: {
    ja: "死亡した人には全員の役職が見えます",
    en: "Every role is shown to those who have died",
  },
  on: { ja: "あり", en: "On" },
  off: { ja: "なし", en: "Off" },

  hands: { ja: "挙手で数える", en: "Show of hands" },
  hands_hint: {
    ja: "スマホで投票していない人の挙手を、候補ごとに入力してください。その間、時計は止まります。",
    en: "Enter the hands raised against each player, by those who have not voted on a phone. The clock waits.",
  },
  hands_total: {
    ja: "挙手 {count}人／未投票 {max}人",
    en: "{count} {count|hand|hands}, of {max} yet to vote",
  },
  close_vote: { ja: "投票を締め切る", en: "Close the vote" },
});

/** The first is the one that a host is offered. */
export const botKinds = { smart: t("smart"), basic: t("basic"), random: t("random") };
