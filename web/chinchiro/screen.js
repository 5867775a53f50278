// The projector.

export { mount } from "./play.js";

export const styles = ["play.css", "screen.css"];
