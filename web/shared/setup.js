// A game's options, edited from those in force.

/** @import { Setup } from "../api.js" */
/** @import { Field, Passed, Room } from "./types.js" */
import { about, optionsOf } from "./about.js";
import { changes } from "./changes.js";
import { confirm } from "./dialog.js";
import { edit } from "./edit.js";
import { forms, picker as t } from "./messages/local.js";
import { gameReplaced } from "./passing.js";
import { report } from "./toast.js";

/** @type {(room: Room, game: string) => Promise<Setup>} */
export const setupOf = (room, game) => room.request(`/setup?game=${game}`);

/**
 * Asks for a game's options and opens it, which ends the game before it.
 * @param {Room} room
 * @param {string} game
 * @param {{ title: string, yes: string, ends: string }} [words] in place of the usual ones
 */
export async function setUp(room, game, words) {
  const { number } = room.view;
  const closesWhen = gameReplaced(room);
  return editOptions(room, game, {
    ...(words ?? { title: (await about(game))("name"), yes: t("open") }),
    save: (options) => room.send({ type: "open", number, game, options }),
    closesWhen,
  });
}

/** Opens the same game again, with the options in force unless others are given. @type {(room: Room, options?: unknown) => Promise<unknown>} */
export async function playAgain(room, options) {
  const { game, number } = room.view;
  const text = await stillDue(room);
  const question = { title: t("next"), yes: forms("go_on"), closesWhen: gameReplaced(room) };
  if (text && !(await confirm({ ...question, text }))) return false;
  const setup = options ? { options } : await setupOf(room, game).catch(report);
  return setup && room.act({ type: "open", number, game, options: setup.options });
}

/**
 * @param {Room} room
 * @param {string} game
 * @param {{ title: string, yes: string, ends?: string, save(options: object): Promise<unknown>, closesWhen: Passed }} question
 */
export async function editOptions(room, game, { ends, ...question }) {
  const shown = new AbortController();
  async function load() {
    const { options, interrupts } = await setupOf(room, game);
    const warning = await warningOf(room, interrupts, ends);
    return { inForce: /** @type {object} */ (options), warning };
  }
  /** @param {object} inForce */
  async function field(inForce) {
    const { form } = await optionsOf(game, shown.signal);
    return onTopOf(inForce, form(inForce, room.view.room.alone, room));
  }
  await edit({ ...question, load, field });
  shown.abort();
}

/**
 * What was left alone stays as it is, even an option or a value that the form does not offer.
 * @type {(inForce: object, field: Field<object>) => Field<object>}
 */
function onTopOf(inForce, { element, read }) {
  const start = read();
  return { element, read: () => ({ ...start, ...inForce, ...changes(start, read()) }) };
}

/** What moving on would leave unfinished, in a sentence. @param {Room} room */
export const unfinished = async (room) =>
  warningOf(room, (await setupOf(room, room.view.game)).interrupts);

/** @type {(room: Room, interrupts: boolean, ends?: string) => Promise<string>} */
async function warningOf(room, interrupts, ends) {
  const losses = [await stillDue(room), interrupts && (ends ?? (await loss(room)))];
  return losses.filter(Boolean).join(" ");
}

/** What is lost if the game in play ends now. @param {Room} room */
async function loss({ view }) {
  const [name, { loss }] = await Promise.all([about(view.game), optionsOf(view.game)]);
  return loss?.(view.state, view.room.alone) || t("ends", { game: name("name") });
}

/** Its words are loaded only then, since guests' pages have this module too. @param {Room} room */
const stillDue = async ({ view }) =>
  view.ledger?.due && !view.room.alone
    ? (await import("../prizes/ledger/due.js")).stillDue(view)
    : false;
