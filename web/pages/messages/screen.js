// The projector's frame.

import { messages } from "../../shared/messages.js";

export const t = messages({
  screen: { ja: "スクリーン", en: "Screen" },
  qr: { ja: "参加用のQRコード", en: "QR code to join" },
  scan: { ja: "スマホで読み取って参加", en: "Scan to join" },
  entry_closed: { ja: "受付は終了しました", en: "Entry is closed" },
  join_late: { ja: "参加はこちら", en: "Join in" },
  here: { ja: "{count}人が参加しています", en: "{count} {count|guest is|guests are} here" },
  nobody_yet: { ja: "みなさまのご参加をお待ちしています", en: "Your name will appear here" },
  ended: { ja: "終了", en: "Over" },
  tap_for_sound: { ja: "クリックで音が出ます", en: "Click for sound" },
  full_screen: { ja: "全画面（F）", en: "Full screen (F)" },
});
