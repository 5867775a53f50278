// Werewolf on a guest's phone.

import { seated } from "../shared/table/seated.js";
import { botName } from "./cast.js";
import { botKinds } from "./messages/options.js";
import { player } from "./player.js";

export { styles } from "./player.js";

export const mount = seated(player, { botKinds, botName });
