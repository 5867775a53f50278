// Turns the pages of a list that is too long for the screen.

/** @type {(ms: number, signal: AbortSignal, run: () => void) => void} */
export function every(ms, signal, run) {
  const timer = setInterval(run, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
