// A guest's phone.

export { mount, styles } from "./play.js";
