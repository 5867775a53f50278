// Every voice in English, and the reasons that they share.

export { default as calm } from "./calm.js";
export { default as fiery } from "./fiery.js";
export { default as logical } from "./logical.js";
export { default as plain } from "./plain.js";
export { default as playful } from "./playful.js";
export { default as reasons } from "./reasons.js";
export { default as stubborn } from "./stubborn.js";
export { default as timid } from "./timid.js";
