// What this device remembers of one game: the player's own marks, and whether they have seen the deal.

/** @import { Room } from "./types.js" */
import { h, icon } from "../shared/dom.js";
import { load, save } from "../shared/store.js";
import { crest } from "./cast.js";

export const MARKS = /** @type {const} */ (["trusted", "doubted", "wolf"]);

/** @typedef {(typeof MARKS)[number]} Mark */
/** @typedef {{ commitment: string, marks: Record<number, Mark | undefined>, dealt?: boolean }} Notes */
/** @typedef {ReturnType<typeof notebook>} Notebook */

/** @param {Mark} mark */
export const markSign = (mark) =>
  h(
    "span.mark",
    { "data-mark": mark, "aria-hidden": true },
    mark === "wolf" ? crest("werewolf") : icon(mark === "trusted" ? "check" : "help"),
  );

/** @param {Room} room @param {() => void} changed */
export function notebook(room, changed) {
  const key = `werewolf.${room.code}`;
  const { commitment } = room.view;
  /** @type {Notes | undefined} */
  const kept = load(key);
  /** @type {Notes} */
  const notes = kept?.commitment === commitment ? kept : { commitment, marks: {} };
  return {
    notes,
    /** @param {Partial<Notes>} change */
    write(change) {
      save(key, Object.assign(notes, change));
      changed();
    },
    /** @param {number} seat @param {Mark | undefined} mark */
    mark(seat, mark) {
      this.write({ marks: { ...notes.marks, [seat]: mark } });
    },
  };
}
