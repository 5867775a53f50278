// The console's parts for getting phones in.

import { messages } from "../../shared/messages.js";

export const t = messages({
  check: { ja: "接続チェック", en: "Check the connection" },
  moved: {
    ja: "アドレスが {address} に変わり、QRコードも変わりました。オフラインになったゲストは、読み取り直して「参加済みの方はこちら」から復帰コードを入れると、同じカードに戻れます。印刷したQRコードは刷り直してください。",
    en: "The address is now {address}, and the QR code has followed. Guests who have gone offline scan again and enter the code on their old page to get their cards back. Printed QR codes need printing again.",
  },
  understood: { ja: "わかりました", en: "Got it" },
  no_network: {
    ja: "今のアドレスにはスマホから届きません。パソコンをWi-Fiかテザリングにつないでください。このパソコンと紙のカードでは、そのまま遊べます。",
    en: "Phones cannot reach this address. Connect this computer to Wi-Fi or a hotspot. Play goes on here and on paper.",
  },

  wifi: { ja: "会場のWi-Fi", en: "The venue’s Wi-Fi" },
  wifi_text: {
    ja: "登録すると、Wi-FiにつなぐQRコードがスクリーンと卓上カードに出ます。",
    en: "Add it, and the screen and the table cards get a QR code that puts phones on it.",
  },
  wifi_shown: {
    ja: "「{name}」のQRコードをスクリーンと卓上カードに出しています。",
    en: "The screen and the table cards have a QR code for “{name}”.",
  },
  wifi_add: { ja: "Wi-Fiを登録", en: "Add the Wi-Fi" },
  wifi_change: { ja: "Wi-Fiを変更", en: "Change the Wi-Fi" },
  wifi_name: { ja: "ネットワーク名（SSID）", en: "Network name (SSID)" },
  wifi_name_hint: {
    ja: "大文字・小文字もそのままに。空にするとQRコードを消します",
    en: "Exactly as it is spelt. Leave it empty to take the QR code down",
  },
  wifi_password: { ja: "パスワード", en: "Password" },
  wifi_password_hint: {
    ja: "スクリーンを見られる人には見えます。なければ空のままに",
    en: "Anyone who can open the screen sees it. Empty for an open network",
  },
  table_cards: { ja: "卓上カードを印刷", en: "Print table cards" },

  tunnel: { ja: "モバイル通信のゲスト", en: "Guests on mobile data" },
  tunnel_text: {
    ja: "Cloudflareのトンネルを開くと、会場のWi-Fiなしで参加できます。このパソコンにはインターネットと cloudflared が必要です。",
    en: "A Cloudflare tunnel lets phones join without the venue’s Wi-Fi. This computer needs the internet and cloudflared.",
  },
  tunnel_warning: {
    ja: "同時接続は約200台までです。開き直すとアドレスが変わります。",
    en: "It carries about 200 connections, and its address changes whenever it restarts.",
  },
  tunnel_start: { ja: "トンネルを開く", en: "Open a tunnel" },
  tunnel_stop: { ja: "トンネルを閉じる", en: "Close the tunnel" },
  tunnel_stop_text: {
    ja: "トンネル経由のゲストはオフラインになります。同じアドレスでは開き直せません。",
    en: "Guests who came through it go offline, and it cannot be opened again at the same address.",
  },
  tunnel_download: { ja: "cloudflared をダウンロード", en: "Download cloudflared" },
  tunnel_forbidden: {
    ja: "トンネルを開けるのは、Enkaiを起動した人です。起動時に表示された管理用のリンクを開いてから、このページを再読み込みしてください。",
    en: "Only whoever started Enkai can open one. Open the operator’s link that it printed at start, then reload this page.",
  },
  tunnel_starting: { ja: "トンネルを準備しています…", en: "Asking for a tunnel…" },
  tunnel_connecting: { ja: "{url} につないでいます…", en: "Connecting as {url}…" },
  tunnel_open: { ja: "{url} で開いています。", en: "Open at {url}" },
  tunnel_missing: {
    ja: "cloudflared が見つかりません。インストールして、もう一度開いてください。Windowsでは、ダウンロードしたファイルを cloudflared.exe という名前で enkai.exe の隣に置きます。",
    en: "cloudflared is not installed. Install it and try again. On Windows, name the download cloudflared.exe and put it beside enkai.exe.",
  },
  tunnel_failed: {
    ja: "トンネルが止まりました。自動で開き直します。インターネット接続を確かめてください。（{detail}）",
    en: "The tunnel has stopped, and will be opened again. Check the internet connection. ({detail})",
  },
});
