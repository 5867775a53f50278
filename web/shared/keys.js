// Keyboard shortcuts.

/**
 * Runs `run` on any of `keys`, unless a dialog is open or the focused control has a use for the key.
 * @param {string[]} keys values of `KeyboardEvent.key`
 * @param {AbortSignal} signal
 * @param {(key: string) => unknown} run
 */
export function onKeys(keys, signal, run) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const { key, target } = event;
    if (!keys.includes(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const presses = key === " " || key === "Enter" ? ", button, a, summary" : "";
    const isTaken =
      target instanceof Element && target.closest(`input, textarea, select${presses}`);
    if (isTaken || document.querySelector("[aria-modal], [hidden] .stage")) return;
    event.preventDefault();
    if (!event.repeat) run(key);
  };
  document.addEventListener("keydown", listener, { signal });
}
