// Why a move or an option was turned down.

import { messages } from "../../shared/messages.js";

export const t = messages({
  no_bet_due: { ja: "いまは賭けられません。", en: "No bet is due from you now." },
  no_such_multiplier: {
    ja: "このルールでは {hand} の倍率は変えられません。",
    en: "These rules have no multiplier for {hand}.",
  },
  purse_too_small: {
    ja: "この人数では、親が払いきれません。持ち点を{min}以上にするか、最低の賭けを下げてください。",
    en: "A banker could not cover this many players. Raise the purse to {min}, or lower the least bet.",
  },
});
