// What every page may say.

import { messages } from "../messages.js";

export const t = messages({
  enkai: { ja: "宴会", en: "Enkai" },
  close: { ja: "閉じる", en: "Close" },
  cancel: { ja: "やめる", en: "Cancel" },
  save: { ja: "保存する", en: "Save" },
  home: { ja: "トップへ", en: "Home" },
  reload: { ja: "読み込み直す", en: "Reload" },
  mute: { ja: "消音", en: "Mute" },
  settings: { ja: "設定", en: "Settings" },
  how_to_play: { ja: "遊び方", en: "How to play" },
  more_options: { ja: "詳しい設定", en: "More options" },
  range: {
    ja: "{min}〜{max}の整数を入れてください",
    en: "Enter a whole number from {min} to {max}",
  },
  fingerprint: { ja: "封印 {fingerprint}", en: "Seal {fingerprint}" },
  nameless: { ja: "ゲスト{guest}", en: "Guest {guest}" },
  offline: { ja: "オフラインです。つなぎ直しています…", en: "Offline. Reconnecting…" },
  offline_for_long: {
    ja: "戻らないときはQRコードを読み取り直し、下のコードで復帰できます",
    en: "If it lasts, scan the screen again and use the code below.",
  },
  unreachable: {
    ja: "つながりません。Wi-Fiを確かめて、もう一度お試しください。",
    en: "No connection. Check the Wi-Fi and try again.",
  },
  not_loaded: { ja: "ゲームを読み込めませんでした。", en: "The game could not be loaded." },
  unstored: {
    ja: "保存できないため、ゲームが止まっています。パソコンの空き容量を確かめてください。",
    en: "Nothing can be saved, so play has stopped. Check this computer’s disk space.",
  },
});
