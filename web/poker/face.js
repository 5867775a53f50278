// Puts the face of a card together from the parts in deck.svg.

import { svg } from "../shared/dom.js";

const TURNED = "rotate(180 50 70)";
const [LEFT, MIDDLE, RIGHT] = [36, 50, 64];

/** @type {(...rows: number[]) => number[][]} */
const columns = (...rows) => rows.flatMap((y) => [LEFT, RIGHT].map((x) => [x, y]));
/** @type {(...rows: number[]) => number[][]} */
const middle = (...rows) => rows.map((y) => [MIDDLE, y]);

/** Where the pips of each rank lie. @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(26, 114),
  3: middle(26, 70, 114),
  4: columns(26, 114),
  5: [...columns(26, 114), ...middle(70)],
  6: columns(26, 70, 114),
  7: [...columns(26, 70, 114), ...middle(48)],
  8: [...columns(26, 70, 114), ...middle(48, 92)],
  9: [...columns(22, 54, 86, 118), ...middle(70)],
  T: [...columns(22, 54, 86, 118), ...middle(38, 102)],
};

/** @type {(id: string, transform?: string) => SVGElement} */
const part = (id, transform) => svg("use", { href: `/static/poker/deck.svg#${id}`, transform });

/** @type {(suit: string, x: number, y: number, scale: number) => SVGElement} */
const pip = (suit, x, y, scale) => part(suit, `translate(${x} ${y}) scale(${scale})`);

/** @type {(rank: string, x: number, y: number, scale: number) => SVGElement} */
const letter = (rank, x, y, scale) =>
  svg("g.rank", part(rank, `translate(${x} ${y}) scale(${scale})`));

/** A card reads the same from either end. @param {() => SVGElement[]} half */
const bothWays = (half) => [...half(), svg("g", { transform: TURNED }, ...half())];

/** @type {(rank: string, suit: string) => SVGElement[]} */
function picture(rank, suit) {
  if (rank === "A") return [part("wreath"), pip(suit, 50, 70, 1.9)];
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => pip(suit, x, y, y > 70 ? -0.95 : 0.95));
  const figure = bothWays(() => [part(`court-${rank}`), pip(suit, 79, 25, 0.66)]);
  return [part("frame"), ...figure, part("sash")];
}

/**
 * @param {string} card such as `Th`
 * @param {boolean} isSmall too small for pips, so it shows one large index
 */
export function face([rank, suit], isSmall) {
  const index = () => [letter(rank, 7, 8, 0.88), pip(suit, 14, 42.5, 0.78)];
  const parts = isSmall
    ? [letter(rank, 33, 14, 2.1), pip(suit, 50, 103, 2.6)]
    : [...picture(rank, suit), ...bothWays(index)];
  return svg("svg.face", { viewBox: "0 0 100 140", "data-suit": suit }, ...parts);
}

/** The four suits in a row. */
export const suits = () =>
  [..."shdc"].map((suit) =>
    svg("svg", { viewBox: "-11 -11 22 22", "data-suit": suit, "aria-hidden": true }, part(suit)),
  );
