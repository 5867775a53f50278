// Poker on the projector.

import { styles as everywhere } from "./play.js";

export { mount } from "./play.js";

export const styles = [...everywhere, "screen.css"];
