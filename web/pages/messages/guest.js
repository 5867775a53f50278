// A guest's phone.

import { messages } from "../../shared/messages.js";

export const t = messages({
  welcome: { ja: "ようこそ", en: "Welcome to" },
  your_name: { ja: "お名前", en: "Your name" },
  name_hint: { ja: "スクリーンに表示されます", en: "It will appear on the screen" },
  list_hint: {
    ja: "入力して、名簿から選んでください",
    en: "Start typing, then pick yourself from the list",
  },
  join: { ja: "参加する", en: "Join" },
  join_unlisted: { ja: "入力した名前で参加する", en: "Join with the name I typed" },
  joined_before: { ja: "参加済みの方はこちら", en: "Already joined?" },
  entry_closed: {
    ja: "新しい方の受付は締め切られています。",
    en: "The host has closed entry to newcomers.",
  },
  switch: { ja: "このカードに切り替えますか？", en: "Switch to this card?" },
  switch_text: {
    ja: "このスマホはすでに参加しています。いまの自分に戻るには、復帰コード {code} が必要です。",
    en: "This phone has already joined. To get back to who you are now, you will need the code {code}.",
  },
  switch_yes: { ja: "切り替える", en: "Switch" },
  own_code: { ja: "復帰コード {code}", en: "Your code {code}" },
  own_code_hint: {
    ja: "別のブラウザやスマホでも、このコードで続きから遊べます。人には教えないでください。",
    en: "It lets you carry on in another browser or phone. Keep it to yourself.",
  },
  rename: { ja: "名前を変える", en: "Change my name" },
  history: { ja: "履歴", en: "History" },
  ended: {
    ja: "ゲーム終了。次が始まると切り替わります。",
    en: "This game is over. The next appears here.",
  },
  displaced: {
    ja: "別のブラウザで続きを始めたか、幹事が参加を取り消しました。",
    en: "You have carried on in another browser, or the host has removed you.",
  },
  join_again: { ja: "もう一度参加する", en: "Join again" },
});
