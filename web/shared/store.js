// What this device remembers. Where storage is blocked, it lasts as long as the page.

const unsaved = new Map();

/** @type {<Value>(key: string) => Value | undefined} */
export function load(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage[`enkai.${key}`]);
  } catch {
    return undefined;
  }
}

/** @type {(key: string, value: unknown) => void} `undefined` forgets. */
export function save(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(`enkai.${key}`);
    else localStorage.setItem(`enkai.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
