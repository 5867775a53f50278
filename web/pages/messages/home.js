// The home page, and the operator's.

import { messages } from "../../shared/messages.js";

export const t = messages({
  tagline: {
    ja: "パソコン1台と、みんなのスマホで。",
    en: "Party games for one laptop and a room full of phones.",
  },
  host: { ja: "宴会を開く", en: "Host a party" },
  host_text: {
    ja: "スクリーンに映したQRコードを、ゲストがスマホで読み取って参加します。",
    en: "Put a QR code on the big screen, and guests join from their phones.",
  },
  extras: { ja: "タイトルと最初のゲーム", en: "Title and first game" },
  title: { ja: "タイトル（なくてもOK）", en: "Title (optional)" },
  title_example: { ja: "例：健太と美咲の結婚パーティー", en: "Ken and Misa’s wedding" },
  first_game: { ja: "最初のゲーム", en: "First game" },
  first_game_hint: {
    ja: "ゲームはあとから切り替えられます",
    en: "You can switch games at any time",
  },
  alone: { ja: "ひとりで遊ぶ", en: "Play alone" },
  alone_text: { ja: "コンピューターが相手です。", en: "Against the computer, right now." },
  resume: { ja: "続きから", en: "Resume" },
  back_to_party: { ja: "宴会に戻る", en: "Back to your party" },
  untitled: { ja: "タイトルなしの宴会", en: "Untitled party" },
  as_host: { ja: "幹事・{code}", en: "Host · {code}" },
  as_guest: { ja: "ゲスト・{code}", en: "Guest · {code}" },
  room_code: { ja: "招かれた方はルームコードを入力", en: "Invited? Enter the room code" },
  join: { ja: "参加する", en: "Join" },

  stored: { ja: "保存されている宴会", en: "Stored parties" },
  none_stored: { ja: "保存されている宴会はありません。", en: "No parties are stored." },
  operator_link: {
    ja: "このページは、Enkaiの起動時にターミナルに表示されるリンクから開いてください。",
    en: "Open this page from the operator’s link, which Enkai prints in its terminal when it starts.",
  },
  guests: { ja: "ゲスト{count}人", en: "{count} {count|guest|guests}" },
  damaged: { ja: "読み込めません", en: "Cannot be read" },
  open: { ja: "開く", en: "Open" },
  new_link: { ja: "幹事のリンクを再発行", en: "New host link" },
  new_link_text: {
    ja: "いま使われている幹事のリンクは無効になり、このブラウザで幹事の画面が開きます。ゲストはそのまま遊べます。",
    en: "The host link now in use stops working, and the console opens in this browser. Guests are not affected.",
  },
  new_link_yes: { ja: "再発行する", en: "Issue it" },
});
