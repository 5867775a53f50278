// Poker on the guest's page.

export { mount, styles } from "./play.js";
