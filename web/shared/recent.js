// The rooms that this device has been in, for the home page's "carry on".

/** @import { View } from "../api.js" */
import { load, save } from "./store.js";

const MAX_VISITS = 50;

/** @typedef {{ code: string, page: "host" | "play" | "j", title?: string | null, rehearsal?: boolean, game: string, closed: boolean }} Visit */

/** Latest first. @returns {Visit[]} */
export const visits = () => load("visits") ?? [];

/** @type {(page: Visit["page"], code: string) => string} */
const tokenKey = (page, code) => `${page === "j" ? "guest" : "host"}.${code}`;

/** @type {(page: Visit["page"], code: string) => Visit[]} */
const others = (page, code) => visits().filter((old) => old.code !== code || old.page !== page);

/** @type {(page: Visit["page"], view: View, token: string) => void} */
export function remember(page, { room, game, number, commitment, closed }, token) {
  const { code, title, rehearsal } = room;
  if (!closed) save(`seals.${code}`, { [number]: commitment, ...seals(code) });
  save(tokenKey(page, code), token);
  const visit = { code, page, title, rehearsal, game, closed };
  save("visits", [visit, ...others(page, code)].slice(0, MAX_VISITS));
}

/**
 * Where a token is given, a newer one from another tab or link stays.
 * @type {(page: Visit["page"], code: string, token?: string) => void}
 */
export function forget(page, code, token) {
  if (token && token !== load(tokenKey(page, code))) return;
  save("visits", others(page, code));
  save(tokenKey(page, code), undefined);
  save(`seals.${code}`, undefined);
}

/** The commitment that this device first saw of each game in play. @type {(code: string) => Record<number, string | undefined>} */
export const seals = (code) => load(`seals.${code}`) ?? {};
