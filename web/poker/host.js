// Poker on the host's page.

export { mount, styles } from "./play.js";
