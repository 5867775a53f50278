// Picking a name from the list, and coming back.

import { messages } from "../../shared/messages.js";

export const t = messages({
  no_match: { ja: "当てはまる名前はありません。", en: "No name matches." },
  more_names: {
    ja: "ほか{count}人。入力すると絞り込めます。",
    en: "And {count} more. Type to narrow the list.",
  },
  is_you: { ja: "{name}さんですか？", en: "Are you {name}?" },
  is_me: { ja: "はい、参加する", en: "Yes, join" },
  come_back: { ja: "続きから遊ぶ", en: "Get your place back" },
  code: { ja: "復帰コード", en: "Your code" },
  code_hint: {
    ja: "前に開いていた画面の下か、紙のカードに書いてあります",
    en: "It is at the foot of the page you had open, or on your paper card",
  },
  carry_on: { ja: "続ける", en: "Carry on" },
  no_code: { ja: "コードがわからない", en: "I don’t have the code" },
  ask_host: { ja: "幹事に承認してもらう", en: "Ask the host" },
  joined_as: { ja: "参加したときの名前", en: "The name you joined with" },
  show_host: {
    ja: "{name}さん、この番号を幹事に見せてください。",
    en: "{name}, show this number to the host.",
  },
  awaiting: {
    ja: "承認されると、自動で続きが開きます。",
    en: "This page carries on once they approve.",
  },
  declined: {
    ja: "承認されませんでした。幹事に直接声をかけてください。",
    en: "The host did not approve this. Please have a word with them.",
  },
  is_not_me: { ja: "いいえ、「{name}」で参加する", en: "No, join as “{name}”" },
});
