// What the hall watches while a lot is drawn. The outcome is already stored; these only show it.

/** @import { BingoAwarded, BingoOffer, BingoWho } from "../../api.js" */
import { h, svg } from "../../shared/dom.js";
import { shortName } from "../holders.js";
import { ems } from "../names.js";

const TURNS = 6;
const LABEL_LETTERS = 14;

/** Names that race past a window, in an order that gives nothing away. @param {BingoWho[]} people */
export function reel(people) {
  const byCard = new Map(people.map((who) => [who.card, shortName(who)]));
  const names = [...byCard].sort(([a], [b]) => a - b).map(([, name]) => name);
  const row = (/** @type {string} */ name) => h("b.display.clip", name);
  return h(
    "div.lot",
    h("div.reel.paper", h("div", { "--count": names.length }, ...[...names, names[0]].map(row))),
    h("p", ...names.slice(0, 12).map((name) => h("span.badge", h("span.clip", name)))),
  );
}

/**
 * A wheel of the prizes that are left, which comes to rest on the one that was won.
 * @type {(left: BingoOffer[], award: BingoAwarded, ms: number) => SVGElement}
 */
export function wheel(left, award, ms) {
  const isOnWheel = left.some(({ id }) => id === award.prize);
  const prizes = isOnWheel ? left : [...left, { id: award.prize, name: award.prize_name, left: 1 }];
  const angle = 360 / prizes.length;
  const slices = prizes.map(({ name, left }, index) => {
    const letters = [...name];
    const short =
      letters.length > LABEL_LETTERS ? `${letters.slice(0, LABEL_LETTERS - 1).join("")}…` : name;
    const label = left > 1 ? `${short} ×${left}` : short;
    const size = Math.min(11, angle / 2.2, 72 / ems(label));
    // The last slice must differ in colour from the first, which it touches.
    const column = index === prizes.length - 1 && index % 5 === 0 ? 2 : index % 5;
    return svg(
      "g",
      { "data-column": column, transform: `rotate(${index * angle})` },
      svg("circle.slice", {
        r: 48,
        pathLength: 360,
        "stroke-dasharray": `${angle} 360`,
        transform: `rotate(${-angle / 2})`,
      }),
      svg("text", { x: 91, "font-size": size }, label),
    );
  });
  const rest = -360 * TURNS - angle * prizes.findIndex(({ id }) => id === award.prize);
  return svg(
    "svg.wheel",
    { viewBox: "-104 -104 222 208", "aria-hidden": true },
    svg("g.disc", { "--rest": `${rest}deg`, "--time": `${ms - 600}ms` }, ...slices),
    svg("circle.rim", { r: 99 }),
    svg("circle.lamps", { r: 99, pathLength: 36 }),
    svg("circle.hub", { r: 13 }),
    svg("path.hub", { d: "M94 0l22-10v20z" }),
  );
}
