// Playing alone.

export { mount, styles } from "./play.js";
