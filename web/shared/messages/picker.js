// Choosing a game.

import { messages } from "../messages.js";

export const t = messages({
  choose: { ja: "次のゲームを選ぶ", en: "Choose the next game" },
  next: { ja: "次のゲーム", en: "Next game" },
  anew: { ja: "新しいゲーム", en: "New game" },
  open: { ja: "このゲームを始める", en: "Open this game" },
  ends: {
    ja: "いまの{game}はここで終わり、履歴に残ります。",
    en: "This ends the game of {game} that is open now. It stays in the history.",
  },
  history: { ja: "履歴", en: "History" },
  not_yours: {
    ja: "このゲームは別のブラウザで始められたものです。",
    en: "This game was started in another browser.",
  },
});
