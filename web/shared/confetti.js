// A shower of petals and gold leaf over the whole page.

import { h } from "./dom.js";
import { prefersCalm } from "./time.js";

export function confetti(count = 70) {
  if (prefersCalm()) return;
  const petal = () => h("i", { "--x": Math.random(), "--a": Math.random(), "--b": Math.random() });
  const shower = h(
    "div.confetti",
    { "aria-hidden": true },
    ...Array.from({ length: count }, petal),
  );
  document.body.append(shower);
  setTimeout(() => shower.remove(), 6000);
}
