// Passing notices.

import { Refusal } from "./api.js";
import { h } from "./dom.js";

const toasts = h("div.toasts", { role: "status" });
const announcements = h("div.unseen", { role: "log" });
document.body.append(toasts, announcements);

/** @param {string} text @param {"info" | "error"} kind */
export function toast(text, kind = "info") {
  const note = h(`p.toast.${kind}`, text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), 3000 + 60 * text.length);
}

/** The sentence for a refusal. Anything else is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** @param {unknown} error */
export const report = (error) => toast(explain(error), "error");

/** Tells a screen reader what others can see. @param {string} text */
export function announce(text) {
  const line = h("p", text);
  announcements.append(line);
  setTimeout(() => line.remove(), 10_000);
}
