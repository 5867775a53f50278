// Printing paper cards.

import { messages } from "../../shared/messages.js";

export const t = messages({
  title: { ja: "紙のカードを印刷", en: "Print paper cards" },
  host_only: {
    ja: "このページは、幹事の画面から開いてください。",
    en: "Open this page from the host’s console.",
  },
  not_bingo: { ja: "いまはビンゴを開いていません。", en: "Bingo is not the open game." },
  console: { ja: "幹事の画面へ", en: "Back to the console" },
  who: { ja: "だれのカード？", en: "Whose cards" },
  none_yet: {
    ja: "紙のカードはまだありません。名簿の方に配るか、名前なしのカードを足してください。",
    en: "There are no paper cards yet. Deal them to the guest list, or add some without names.",
  },
  give_listed: {
    ja: "名簿の{count}名に紙のカードを配る",
    en: "Deal paper to the {count} on the list",
  },
  give_listed_hint: {
    ja: "配った方は、カードのコードかQRコードでスマホに切り替えられます。",
    en: "They can still move to a phone, by the code on their card.",
  },
  blank: { ja: "名前なしのカードを足す（人数）", en: "Add guests without names" },
  add: { ja: "足す", en: "Add" },
  which: { ja: "印刷するカード", en: "Print" },
  paper: { ja: "紙の方だけ", en: "Paper cards" },
  in_play: { ja: "スマホの方も", en: "Phones’ cards too" },
  layout: { ja: "レイアウト", en: "Layout" },
  size: { ja: "用紙", en: "Paper" },
  letter: { ja: "レター", en: "Letter" },
  per_page: { ja: "1ページの枚数", en: "Cards on a page" },
  with_qr: {
    ja: "参加アドレスは当日も同じ（QRコードを入れる）",
    en: "The join address is final: add QR codes",
  },
  with_qr_hint: {
    ja: "いまのアドレスは {address} です。会場でWi-Fiが変わると、印刷したQRコードは使えません。",
    en: "It is now {address}. Printed QR codes stop working if the venue’s Wi-Fi gives another.",
  },
  print: {
    ja: "{count}枚を印刷（{pages}ページ）",
    en: "Print {count} {count|card|cards} on {pages} {pages|page|pages}",
  },
  print_hint: {
    ja: "印刷の設定は、倍率100%・余白なしにしてください。",
    en: "In the print dialog, keep the scale at 100% and the margins at none.",
  },
  preview: { ja: "印刷プレビュー", en: "Preview" },
  code: { ja: "コード", en: "Code" },
  code_hint: {
    ja: "参加ページでコードを入れると、スマホでも遊べます",
    en: "Enter it on the join page to play on a phone",
  },
  qr_hint: { ja: "スマホでも遊べます", en: "Scan to play on a phone" },
  addressed: { ja: "{name} 様", en: "{name}" },
  name: { ja: "お名前", en: "Name" },
});
