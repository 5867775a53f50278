// Games with seats.

import { messages } from "../messages.js";

export const t = messages({
  you: { ja: "あなた", en: "You" },
  host: { ja: "幹事", en: "Host" },
  bot: { ja: "CPU", en: "Bot" },
  bot_names: {
    ja: "おかめ,たぬき,てんぐ,だるま,かっぱ,えびす,つる,かめ,うさぎ,ひょっとこ,べんてん,ふくろう,すずめ,こまいぬ,きんぎょ,ほたる,らいじん,ふうじん",
    en: "Okame,Tanuki,Tengu,Daruma,Kappa,Ebisu,Tsuru,Kame,Usagi,Hyottoko,Benten,Fukuro,Suzume,Komainu,Kingyo,Hotaru,Raijin,Fujin",
  },
  away: { ja: "CPUが代打", en: "Bot standing in" },
  removed: { ja: "退場", en: "Removed" },
  seats: { ja: "席", en: "Seats" },
  seats_taken: { ja: "{count} / {max}席", en: "{count} of {max} seats" },
  empty_seat: { ja: "空席", en: "Empty seat" },
  need_more: {
    ja: "あと{count}人で始められます",
    en: "{count} more {count|player|players} needed",
  },
  ready: { ja: "幹事の合図で始まります", en: "Waiting for the host to start" },
  full: {
    ja: "満席です。このまま観戦できます。",
    en: "The table is full. You can watch from here.",
  },
  sit: { ja: "席に着く", en: "Take a seat" },
  or_watch: { ja: "座らずに観戦もできます", en: "Or stay as you are, and watch" },
  stand: { ja: "席を立つ", en: "Give up my seat" },
  watching: { ja: "観戦中", en: "You are watching" },
  leave: { ja: "席を外す", en: "Step away" },
  leave_text: {
    ja: "戻るまでCPUが代わりに遊びます。いつでも席に戻れます。",
    en: "A bot plays for you until you return, which you can do at any time.",
  },
  stood_in: { ja: "CPUが代わりに遊んでいます", en: "A bot is playing for you" },
  return: { ja: "席に戻る", en: "Take my seat back" },
  paused: { ja: "一時停止中", en: "Paused" },
  time_left: { ja: "残り時間", en: "Time left" },
  rules: { ja: "今回のルール", en: "Rules in force" },
  less: { ja: "減らす", en: "Less" },
  more: { ja: "増やす", en: "More" },
  slider: { ja: "{label}（スライダー）", en: "{label} (slider)" },
  again: { ja: "もう一度遊ぶ", en: "Play again" },
});
