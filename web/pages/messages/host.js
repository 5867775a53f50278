// The console's frame.

import { messages } from "../../shared/messages.js";

export const t = messages({
  console: { ja: "幹事の画面", en: "Host console" },
  tab_game: { ja: "ゲーム", en: "Game" },
  tab_guests: { ja: "ゲスト", en: "Guests" },
  tab_invite: { ja: "招待", en: "Invite" },
  tab_party: { ja: "宴会", en: "Party" },
  no_link: {
    ja: "このブラウザには幹事のリンクがありません。",
    en: "This browser does not have the host’s link.",
  },
  link_hint: {
    ja: "リンクは幹事の画面の「招待」にあります。なくしたときは、起動時に表示される管理用のリンクから再発行できます。",
    en: "The link is under Invite on the host’s console. If it is lost, the operator’s link, printed when Enkai starts, can issue a new one.",
  },
  join_instead: { ja: "ゲストとして参加する", en: "Join as a guest" },

  first_step: {
    ja: "まずスクリーンを開いて、プロジェクターに映しましょう。ゲストはそのQRコードから参加します。",
    en: "First, open the screen and put it on the projector. Guests join by its QR code.",
  },
  game_number: { ja: "第{number}ゲーム", en: "Game {number}" },
  ended: { ja: "終了", en: "Over" },
  end: { ja: "終了する", en: "End game" },
  end_title: { ja: "このゲームを終了しますか？", en: "End this game?" },
  end_text: {
    ja: "再開はできません。ここまでの記録は履歴に残ります。",
    en: "It cannot be resumed. What has been played stays in the history.",
  },
  appeal: {
    ja: "{name}さんが復帰を求めています。本人のスマホの番号が {appeal} なら承認してください。",
    en: "{name} asks to come back. Approve if their phone shows {appeal}.",
  },
  approve: { ja: "承認する", en: "Approve" },
  decline: { ja: "断る", en: "Decline" },

  join_address: { ja: "参加用のアドレス", en: "Where guests join" },
  join_qr: { ja: "参加用のQRコード", en: "QR code to join" },
  change_address: { ja: "アドレスを変える", en: "Change the address" },
  which_address: { ja: "QRコードに入れるアドレス", en: "The address in the QR code" },
  auto_address: { ja: "自動（おすすめ）", en: "Automatic (recommended)" },
  auto_address_hint: {
    ja: "このパソコンのアドレスが変わると、追いかけます",
    en: "Follows this computer’s address when it changes",
  },
  typed_address: { ja: "ほかのアドレス", en: "Another address" },
  typed_address_hint: {
    ja: "プロキシやトンネルを使うとき",
    en: "For a proxy or tunnel of your own",
  },
  screen: { ja: "スクリーン", en: "The screen" },
  open_screen: { ja: "スクリーンを開く", en: "Open the screen" },
  screen_text: {
    ja: "開いたウィンドウをプロジェクター側へ動かし、Fキーで全画面にします。一度クリックすると音が出ます。",
    en: "Drag its window to the projector, click it once for sound, and press F for full screen.",
  },
  screen_address: { ja: "別のパソコンからは {address}", en: "From another computer: {address}" },
  remote: { ja: "スマホで進行する", en: "Run it from your phone" },
  remote_text: {
    ja: "この画面をスマホでも開けます。マイクを持ったまま進行できます。",
    en: "Take this console with you, and run the games with a microphone in the other hand.",
  },
  remote_show: { ja: "幹事用のQRコードを表示", en: "Show the host’s QR code" },
  remote_warning: {
    ja: "読み取った人は誰でも幹事になれます。スクリーンには映さないでください。",
    en: "Anyone who scans this can run the party. Keep it off the big screen.",
  },
  host_link: { ja: "幹事のリンク", en: "The host’s link" },

  title: { ja: "タイトル", en: "Title" },
  title_hint: { ja: "スクリーンとスマホに出る名前", en: "Shown on the screen and on phones" },
  saved: { ja: "保存しました", en: "Saved" },
  history_text: {
    ja: "これまでのゲームの結果、総合順位、リプレイ、抽選の検証。",
    en: "Results, standings, replays, and the check that each game was fair.",
  },
  open_history: { ja: "履歴を開く", en: "Open the history" },
  afterwards: { ja: "宴会が終わったら", en: "When it is all over" },
  delete: { ja: "宴会を削除", en: "Delete the party" },
  delete_title: { ja: "宴会 {code} を削除しますか？", en: "Delete party {code}?" },
  delete_text: {
    ja: "ゲストの名前・写真・すべてのゲームの記録を消去します。元には戻せません。",
    en: "Deleting erases the guests’ names, the photos and the record of every game. It cannot be undone.",
  },
  delete_yes: { ja: "削除する", en: "Delete" },
});
