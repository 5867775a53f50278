// Why a move in poker was refused.

import { messages } from "../../shared/messages.js";

export const t = messages({
  duel_only: { ja: "一騎打ちでだけ使えます。", en: "That works only in the duel." },
  table_only: { ja: "テーブルでだけ使えます。", en: "That works only at a table." },
  not_betting: { ja: "今は賭ける場面ではありません。", en: "This is not the time to bet." },
  not_drawing: { ja: "今は交換する場面ではありません。", en: "This is not the time to draw." },
  card_not_held: { ja: "{card}は手札にありません。", en: "You do not hold {card}." },
  card_repeated: { ja: "{card}が2回選ばれています。", en: "{card} is picked twice." },
  cannot_check: {
    ja: "チェックはできません。続けるには{chips}のコールが必要です。",
    en: "You cannot check. It costs {chips} to call.",
  },
  nothing_to_call: {
    ja: "コールする賭けがありません。チェックしてください。",
    en: "There is no bet to call. Check instead.",
  },
  cannot_raise: { ja: "今はレイズできません。", en: "You may not raise now." },
  hand_in_play: { ja: "この手はまだ終わっていません。", en: "This hand is still being played." },
  no_more_hands: { ja: "最後の手が終わりました。", en: "The last hand has been played." },
  hands_undisclosed: {
    ja: "ハンド履歴はゲーム終了後に保存できます。",
    en: "The hands can be downloaded once the game is over.",
  },
  wrong_name_count: {
    ja: "{seats}席すべての名前を指定してください。",
    en: "Give one name for each of the {seats} seats.",
  },
});
