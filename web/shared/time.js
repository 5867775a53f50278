// Waiting that ends with the surface that waits.

/**
 * Runs `run` after `ms`, unless `signal` has aborted.
 * @type {(ms: number, signal: AbortSignal | undefined, run: () => void) => number}
 */
export const after = (ms, signal, run) => setTimeout(() => signal?.aborted || run(), ms);

/**
 * Never resolves once `signal` has aborted.
 * @type {(ms: number, signal?: AbortSignal) => Promise<void>}
 */
export const sleep = (ms, signal) => new Promise((resolve) => after(ms, signal, resolve));

export const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
