// The host's console.

export { mount, styles } from "./play.js";
