// Reads and changes the programme.

/** @import { ItemContent, Programme, ProgrammeItem, RunSheet } from "../../api.js" */
/** @import { Room } from "../../shared/types.js" */
import { Refusal } from "../../shared/api.js";

/** @type {(room: Room) => Promise<RunSheet>} */
export const loadSheet = (room) => room.request("/programme");

/**
 * Applies a change to the programme as it stands, so that two consoles undo nothing of each other's.
 * @type {(room: Room, change: (sheet: RunSheet) => Partial<Programme>) => Promise<void>}
 */
export async function revise(room, change) {
  const sheet = await loadSheet(room);
  const programme = { ...sheet.programme, ...change(sheet) };
  try {
    await room.send({ type: "set_programme", programme, edition: sheet.edition });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "programme_changed")) throw error;
    await revise(room, change);
  }
}

/** @param {ProgrammeItem[]} items */
export const unusedId = (items) => Math.max(0, ...items.map(({ id }) => id)) + 1;

/** The list with `item` at `index`, and nowhere else. @type {(items: ProgrammeItem[], item: ProgrammeItem, index: number) => ProgrammeItem[]} */
export function placed(items, item, index) {
  const others = items.filter(({ id }) => id !== item.id);
  others.splice(Math.max(0, index), 0, item);
  return others;
}

/** The rules that an item changes, if it is of this game. @type {(item: ProgrammeItem, game: string) => object | undefined} */
export const ownRules = ({ content }, game) =>
  content.type === "game" && content.game === game ? (content.options ?? {}) : undefined;

/**
 * A rule that one item changes would still be in force for the next item of its game. So all of them
 * name each such rule, with its `usual` value unless they have their own.
 * @type {(items: ProgrammeItem[], game: string, usual: object) => ProgrammeItem[]}
 */
export function rulesApart(items, game, usual) {
  const changed = items.flatMap((item) => Object.keys(ownRules(item, game) ?? {}));
  const named = Object.fromEntries(Object.entries(usual).filter(([key]) => changed.includes(key)));
  return items.map((item) => {
    const own = ownRules(item, game);
    const content = { ...item.content, options: { ...named, ...own } };
    return own ? { ...item, content: /** @type {ItemContent} */ (content) } : item;
  });
}
