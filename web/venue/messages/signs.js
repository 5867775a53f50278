// What guests read on the screen and on table cards, and what the host reads before printing.

import { messages } from "../../shared/messages.js";

export const t = messages({
  wifi_qr: { ja: "Wi-FiのQRコード", en: "QR code for the Wi-Fi" },
  wifi_first: { ja: "① Wi-Fiにつなぐ", en: "1. Join the Wi-Fi" },
  password: { ja: "パスワード {password}", en: "Password {password}" },
  no_password: { ja: "パスワードなし", en: "No password" },
  join_qr: { ja: "参加用のQRコード", en: "QR code to join" },
  join: { ja: "スマホで読み取って参加", en: "Scan to join" },
  join_second: { ja: "② 読み取って参加", en: "2. Scan to play" },
  no_app: {
    ja: "スマホのカメラを向けるだけ。アプリは要りません。",
    en: "Just point your phone’s camera. There is no app to install.",
  },
  stay_on: {
    ja: "「インターネットなし」と出ても、このWi-Fiにつないだままにしてください。",
    en: "If your phone says “no internet”, stay on this Wi-Fi all the same.",
  },

  table_cards: { ja: "卓上カード", en: "Table cards" },
  print: { ja: "印刷する", en: "Print" },
  print_hint: {
    ja: "A4かレターの用紙1枚に2枚ずつ入ります。点線で切ってください。",
    en: "Two to a sheet of A4 or Letter. Cut along the dashes.",
  },
  print_warning: {
    ja: "カードに入るのは今のアドレスです。会場で接続チェックが緑になってから印刷してください。ネットワークを変えたり、トンネルを開き直したりすると使えなくなります。",
    en: "The cards hold the address as it is now. Print them at the venue, once the connection check is green: another network, or a new tunnel, makes them useless.",
  },
});
