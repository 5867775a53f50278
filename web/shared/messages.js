// Sentences in this device's language.

/** @import { Catalogue, Facts, Translate } from "./types.js" */
import { load } from "./store.js";

/** @type {"ja" | "en"} */
export const language = (load("language") ?? navigator.language).startsWith("ja") ? "ja" : "en";

export const number = new Intl.NumberFormat(language).format;

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items);

/** Roughly how wide a text is, so that a long one can be set smaller. @param {string} text */
export const ems = (text) =>
  [...text].reduce((sum, letter) => sum + (letter < "\u2000" ? 0.56 : 1), 0);

/**
 * @template {string} Key
 * @param {Catalogue<Key>} catalogue
 * @returns {Translate<Key>}
 */
export function messages(catalogue) {
  /** @type {(key: Key, facts?: Facts) => string} */
  const translate = (key, facts = {}) =>
    (catalogue[key]?.[language] ?? missing(key)).replace(
      /\{(\w+)(?:\|(.*?)\|(.*?))?\}/g,
      (_, name, one, other) => {
        const fact = facts[name] ?? missing(`${key}.${name}`);
        if (one !== undefined) return fact === 1 ? one : other;
        return typeof fact === "number" ? number(fact) : fact;
      },
    );
  return Object.assign(translate, { catalogue });
}

/** @param {string} key */
function missing(key) {
  console.error(`missing message: ${key}`);
  return key;
}
