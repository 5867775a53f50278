// The connection check, and the likely causes when it fails.

import { messages } from "../../shared/messages.js";

export const t = messages({
  check: { ja: "接続チェック", en: "Connection check" },
  qr: { ja: "接続チェックのQRコード", en: "QR code for the check" },
  instruction: {
    ja: "ゲストと同じネットワークにつないだ自分のスマホで、読み取ってください。",
    en: "Put your own phone on the network that guests will use, and scan this.",
  },
  waiting: { ja: "スマホを待っています…", en: "Waiting for your phone…" },
  checking: { ja: "確かめています…", en: "Checking…" },
  passed: { ja: "つながりました", en: "Connected" },
  passed_text: {
    ja: "同じネットワークのスマホから参加できます。",
    en: "Phones on the same network can join.",
  },
  passed_slowly: {
    ja: "参加できます。ただし、このネットワークは常時接続（WebSocket）を通さないため、スマホの表示が1秒ほど遅れます。",
    en: "Phones can join. This network blocks live connections (WebSockets), so they will run about a second behind.",
  },
  not_green: { ja: "緑にならないときは", en: "It does not turn green" },
  back: { ja: "戻る", en: "Back" },
  next: { ja: "まだつながらない", en: "Still nothing" },
  pick_address: { ja: "アドレスを選ぶ", en: "Pick an address" },

  network: { ja: "スマホが別のネットワークにいませんか", en: "Is the phone on another network?" },
  network_advice: {
    ja: "スマホとパソコンで、Wi-Fiの名前が同じか見比べてください。「ゲスト用」と付くものは別のネットワークです。\nインターネットのないWi-Fiでは、スマホが勝手にモバイル通信へ戻ることがあります。モバイル通信とVPNを切って、読み取り直してください。",
    en: "Compare the name of the Wi-Fi on the phone and on this computer. One marked “guest” is another network.\nOn Wi-Fi without internet, a phone may slip back to mobile data. Turn off its mobile data and any VPN, and scan again.",
  },
  firewall: { ja: "ファイアウォールに止められていませんか", en: "Is the firewall in the way?" },
  firewall_advice: {
    ja: "Windows：スタートで「ファイアウォールによるアプリケーションの許可」を検索し、「設定の変更」を押して、enkai の「プライベート」と「パブリック」の両方にチェックを入れます。\nMac：システム設定 → ネットワーク → ファイアウォール → オプションで、enkai への接続を許可します。\nウイルス対策ソフトが別のファイアウォールを持っていることもあります。",
    en: "Windows: search Start for “Allow an app through Windows Firewall”, press Change settings, and tick both Private and Public beside enkai.\nMac: in System Settings → Network → Firewall → Options, allow connections to enkai.\nAntivirus software may have a firewall of its own.",
  },
  isolation: {
    ja: "Wi-Fiが端末どうしを隔てていませんか",
    en: "Does the Wi-Fi keep devices apart?",
  },
  isolation_advice: {
    ja: "ホテルや会場のWi-Fiは、端末どうしの通信をよく禁止しています（プライバシーセパレーター）。インターネットは見られるのにここへは届かないなら、たぶんこれです。\n会場に解除を頼むか、持参のルーターやテザリングにつなぎ替えるか、「招待」の「モバイル通信のゲスト」でトンネルを開いてください。",
    en: "Hotels and halls often stop devices on their Wi-Fi from reaching each other (client isolation). If the phone reaches the internet but not this computer, that is the likely cause.\nAsk the venue to turn it off, move to a router or hotspot of your own, or open a tunnel under Invite → Guests on mobile data.",
  },
  cap: { ja: "テザリングが満員ではありませんか", en: "Is the hotspot full?" },
  cap_advice: {
    ja: "Windowsのモバイルホットスポットにつなげるのは8台までで、スマホのテザリングも数台から10台ほどです。最初の何人かだけ入れるなら、これが原因です。\nそれより多いときは、Wi-Fiルーターを使ってください。インターネットにつながっていなくてもかまいません。",
    en: "Windows’ mobile hotspot allows 8 devices, and a phone’s hotspot about 5 to 10. If only the first few guests get in, this is why.\nFor more, use a Wi-Fi router. It needs no internet.",
  },
  adapter: { ja: "QRコードのアドレスは合っていますか", en: "Is it the wrong address?" },
  adapter_advice: {
    ja: "パソコンには、Wi-Fi・有線LAN・VPNごとに別のアドレスがあります。スマホと同じネットワークのものを選んでください。会社のVPNは切っておきます。",
    en: "This computer has an address for each adapter: Wi-Fi, cable, VPN. Pick the one on the phone’s network, and turn off a work VPN.",
  },
  paper: { ja: "紙のカードなら、ネットワークは要りません", en: "Paper cards need no network" },
  paper_advice: {
    ja: "このパソコンとプロジェクターだけでビンゴができます。「ゲスト」で人数を入れて、「ゲーム」でカードを印刷してください。プリンターがなければ、市販のカードでも遊べます。",
    en: "Bingo runs on this computer and the projector alone. Enter a head count under Guests, then print the cards under Game. With no printer, shop-bought cards work too.",
  },
});
