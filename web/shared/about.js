// What a game says of itself, and its options.

/** @import { Field, Room, Translate } from "./types.js" */
import { addStyles, h } from "./dom.js";

/** @type {(game: string) => Promise<Translate<string>>} */
export const about = async (game) => (await import(`../${game}/messages/local.js`)).about;

/** @param {string} game */
export const emblem = (game) => h("img.emblem", { src: `/static/${game}/emblem.svg`, alt: "" });

/**
 * @param {string} game
 * @param {AbortSignal} [signal] takes the form's styles away again
 * @returns {Promise<{ form(options: object, alone: boolean, room: Room): Field<object>, loss?(state: unknown, alone: boolean): string | false, describe?(options: unknown): string[][], stageCount?(options: unknown): number, botName?(seat: number): string, unready?(room: Room, options: object): Promise<false | { text: string, label: string, mend(): unknown }> }>}
 */
export async function optionsOf(game, signal) {
  const module = await import(`../${game}/options.js`);
  /** @type {string[]} */
  const styles = signal ? (module.styles ?? []) : [];
  await addStyles(
    styles.map((name) => `/static/${game}/${name}`),
    signal,
  );
  return module;
}

/** The options that a view shows, if it shows them. @param {{ state: unknown }} view */
export const optionsIn = ({ state }) => /** @type {{ options?: unknown }} */ (state).options;

/** @param {string[][]} pairs labels and values */
export const definitions = (pairs) =>
  h("dl.definitions", ...pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value))));
