// All that has been said, in words. A view holds only the latest lines, so the rest are fetched.

/** @import { Line, Room, View } from "./types.js" */
/** @import { Worded } from "./speech/types.js" */
import { after } from "../shared/time.js";
import { script } from "./speech/script.js";

const RETRY_MS = 2000;

/**
 * @param {Room} room
 * @param {"talk" | "whispers"} type
 * @param {() => void} grown called when lines have been fetched
 * @returns {(view: View) => Worded[]} the lines up to a view, as far as they are known
 */
export function transcript(room, type, grown) {
  const word = script(room.view.commitment, type === "whispers");
  /** @type {Worded[]} */
  const known = [];
  let isFetching = false;

  /** @param {View} view @param {Line[]} lines */
  function add(view, lines) {
    for (const line of lines) if (line.id === known.length) known.push(word(view.state, line));
  }

  /** @param {View} view */
  async function fetchMore(view) {
    isFetching = true;
    /** @type {{ lines: Line[] } | undefined} */
    const page = await room.query({ type, from: known.length }).catch(() => undefined);
    add(view, page?.lines ?? []);
    after(page?.lines.length ? 0 : RETRY_MS, room.signal, () => {
      isFetching = false;
      grown();
    });
  }

  return (view) => {
    const recent = view.state.play[type];
    add(view, recent);
    const count = recent.length && recent[0].id + recent.length;
    if (known.length < count && !isFetching) fetchMore(view);
    return known.slice(0, count);
  };
}
