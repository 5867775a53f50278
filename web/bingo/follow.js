// Follows a round, and holds each ball or lot back for as long as its drum roll lasts. Every surface
// waits by the same rule, so no phone gives away what the screen has yet to show.

import { feed } from "../shared/feed.js";
/** @import { BingoAwarded, BingoFrame, BingoHall, BingoHand } from "../api.js" */
/** @import { Room, Surface } from "../shared/types.js" */
/** @import { Followed, Page, Suspense } from "./types.js" */
import { after } from "../shared/time.js";

const ROLL_MS = 1800;
const BY_HAND_MS = 250;
const LOT_MS = 4000;

/** @param {BingoFrame} [frame] */
const rollMs = (frame) =>
  frame?.by_hand ? BY_HAND_MS : Math.min(ROLL_MS, (frame?.interval_ms ?? Infinity) / 2);

/**
 * The awards that are new in `after`, in the order given.
 * @type {(before: BingoAwarded[], after: BingoAwarded[]) => BingoAwarded[]}
 */
export function newAwards(before, after) {
  const last = Math.max(0, ...before.map(({ award }) => award));
  return after.filter(({ award }) => award > last).reverse();
}

/** @param {BingoAwarded} award */
export const isByLuck = ({ by }) => by === "roulette" || by === "late_lot";

/**
 * @template {BingoHall | BingoHand} View
 * @param {Room<View>} room
 * @param {object} surface
 * @param {(before: View & Followed, after: View & Followed) => boolean} surface.isLot whether a change was drawn by lot
 * @param {(suspense: Suspense<View & Followed>) => void} surface.wait
 * @param {(state: View & Followed, before: (View & Followed) | undefined) => void} surface.render
 * @returns {Required<Pick<Surface<View>, "render" | "frame">> & { isWaiting(): boolean }}
 */
export function follow(room, { isLot, wait, render }) {
  /** @typedef {View & Followed} State */
  /** @type {string[] | undefined} */
  let words = room.view.state.grid.words ? undefined : [];
  /** As the server has it. @type {State | undefined} */
  let latest;
  /** @type {State | undefined} */
  let shown;
  /** @type {{ state: State }[]} */
  const held = [];

  /** @param {State} state */
  function show(state) {
    const before = shown;
    shown = state;
    render(state, before);
  }

  /** @param {Suspense<State>} suspense */
  function hold(suspense) {
    const entry = { state: suspense.after };
    held.push(entry);
    wait(suspense);
    after(suspense.ms, room.signal, () => {
      const due = held.splice(0, held.indexOf(entry) + 1);
      if (due.length > 0) show(entry.state);
    });
  }

  /** @param {State} after @param {BingoFrame} [frame] */
  function hear(after, frame) {
    const before = latest;
    latest = after;
    if (before && after.balls.length > before.balls.length) {
      hold({ kind: "ball", ms: rollMs(frame), before, after });
    } else if (before && isLot(before, after)) hold({ kind: "lot", ms: LOT_MS, before, after });
    else if (held.length > 0) held[held.length - 1].state = after;
    else show(after);
  }

  /** @type {Surface<View>["render"]} */
  const view = ({ state, closed }) => words && hear({ ...state, words, closed });

  if (!words) {
    feed(room, (/** @type {Page<"setup">} */ { options }) => {
      words = options.words;
      view(room.view);
    })({ type: "setup" });
  }

  return {
    render: view,
    frame(sent) {
      const frame = /** @type {typeof sent & BingoFrame} */ (sent);
      if (frame.type !== "ball" || !latest || frame.draw !== latest.balls.length + 1) return;
      const { ball, reach_count, winner_count } = frame;
      const balls = [...latest.balls, ball];
      hear(Object.assign({}, latest, { balls, reach_count, winner_count }), frame);
    },
    isWaiting: () => held.length > 0,
  };
}
