// Past hands.

import { messages } from "../../shared/messages.js";

export const t = messages({
  none: { ja: "終わった手はまだありません。", en: "No hand has been finished yet." },
  older: { ja: "もっと前を見る", en: "Earlier hands" },
  player: { ja: "プレイヤー", en: "Player" },
  bout: { ja: "賭け金 {bet} → {gain}", en: "Bet {bet} → {gain}" },
  disclosure: {
    ja: "伏せられたままの手札は、ゲーム終了後に見られます。",
    en: "Cards that were never shown appear here once the game is over.",
  },
  download: { ja: "ハンド履歴を保存（PHH）", en: "Download the hands (PHH)" },
});
