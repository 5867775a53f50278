// What the screen shows of a tie: the lot as it rolls, and the order that came of it.

/** @import { PartedTie, Winner } from "../../api.js" */
/** @import { Child } from "../../shared/types.js" */
import { h } from "../../shared/dom.js";
import { show as t } from "./messages/local.js";
import { plaque, spread } from "./plaques.js";
import { reel } from "./reel.js";

const BADGES = 12;

/**
 * @param {string[]} order the first few names, as the lot put them
 * @param {number} ms
 * @param {number} count how many are tied
 * @returns {Child[]}
 */
export function tieLot(order, ms, count = order.length) {
  // Sorted, and all or none, so that they give nothing away.
  const names = [...order].sort();
  const listed = count <= Math.min(BADGES, names.length) ? names : [];
  const first = spread([order[0]], 11, (name, width) => reel(names, name, ms, width));
  const badge = (/** @type {string} */ name) => h("span.badge", h("span.clip", name));
  return [h("h2", t("tie_lot")), first, h("p.tied", ...listed.map(badge))];
}

/** @type {(tie: PartedTie) => Child[]} */
export function tieOrder({ rank, order, count }) {
  const place = (/** @type {Winner} */ who) => t("place", { rank: rank + order.indexOf(who) });
  return [
    h("h2", t("tie_order")),
    spread(order, 20, (who, ...size) => plaque(who, ...size, place(who))),
    count > order.length && h("p.more", t("and_more", { count: count - order.length })),
  ];
}
