// Keeps a page of a long list fresh.

/** @import { Room, Typed } from "./types.js" */
import { isPassing } from "./api.js";
import { sleep } from "./time.js";
import { report } from "./toast.js";

const REST_MS = 250;
const RETRY_MS = 1000;

/**
 * Gives a function that asks again whenever the query or the `revision` has changed. One
 * request runs at a time, and is repeated while the server is out of reach.
 * @template Page
 * @param {Room} room
 * @param {(page: Page) => void} render
 * @param {(query: Typed) => Promise<Page>} fetch
 * @returns {(query: Typed, revision?: unknown) => Promise<void>}
 */
export function feed(room, render, fetch = room.query) {
  /** @type {{ key: string, query: Typed } | undefined} */
  let wanted;
  let answered = "";
  let isBusy = false;

  return async (query, revision) => {
    wanted = { key: JSON.stringify([query, revision]), query };
    if (isBusy) return;
    isBusy = true;
    while (wanted.key !== answered) {
      const { key, query } = wanted;
      try {
        const page = await fetch(query);
        if (!room.signal.aborted) render(page);
        answered = key;
      } catch (error) {
        if (!isPassing(error)) {
          answered = key;
          report(error);
        }
      }
      await sleep(answered === key ? REST_MS : RETRY_MS, room.signal);
    }
    isBusy = false;
  };
}
