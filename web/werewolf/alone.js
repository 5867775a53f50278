// Werewolf alone. The game has begun by the time that the page opens, so there is no gathering.

/** @import { Mount } from "../shared/types.js" */
/** @import { State } from "./types.js" */
import { nameBots } from "../shared/table/names.js";
import { botName } from "./cast.js";
import { styles as own, player } from "./player.js";

export const styles = ["../shared/table/table.css", ...own];

/** @type {Mount<State>} */
export function mount(root, room) {
  nameBots(botName);
  return player(root, room);
}
