// The options of the open round, which are too long for a view.

/** @import { Room } from "../shared/types.js" */
/** @import { Page } from "./types.js" */

/** @param {Room} room */
export async function currentOptions(room) {
  /** @type {Page<"setup">} */
  const { options } = await room.query({ type: "setup" });
  return options;
}
