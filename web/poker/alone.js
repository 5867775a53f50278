// Poker on the lone player's page.

export { mount, styles } from "./play.js";
