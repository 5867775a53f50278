// The places that the finale announces, and how long it takes.

/** @import { History } from "../../api.js" */

export const REVEAL_MS = 4000;

/** Those who share each of the first three ranks, best first. @param {History} history */
export const podium = ({ standings }) =>
  [1, 2, 3]
    .map((wanted) => standings.filter(({ rank }) => rank === wanted))
    .filter((equals) => equals.length > 0);
