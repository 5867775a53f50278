// Adding an item to the programme, and editing one.

/** @import { ItemContent, ProgrammeItem, RunSheet } from "../../api.js" */
/** @import { Field, Room } from "../../shared/types.js" */
import { editPrizes } from "../../prizes/editor.js";
import { optionsOf } from "../../shared/about.js";
import { Refusal } from "../../shared/api.js";
import { changes } from "../../shared/changes.js";
import { dialog } from "../../shared/dialog.js";
import { button, h } from "../../shared/dom.js";
import { edit } from "../../shared/edit.js";
import { choice, integer, labelled, text } from "../../shared/fields.js";
import { frame } from "../../shared/messages/local.js";
import { games, gameTile } from "../../shared/picker.js";
import { setupOf } from "../../shared/setup.js";
import { refusals, programme as t } from "../messages/local.js";
import { photoField } from "../photo-field.js";
import { loadSheet, placed, revise, rulesApart, unusedId } from "./changes.js";
import { position } from "./timetable.js";

const SLIDE_PHOTO = { side: 1600 };
const MAX = { minutes: 600, text: 300, note: 2000 };
/** What an item of each type takes, until the host says otherwise. */
const MINUTES = { slide: 5, break: 10, prizes: 5, finale: 5, game: 20 };

/** @type {(label: string, value: string | undefined, maxlength: number, hint?: string) => Field<string>} */
function lines(label, value, maxlength, hint) {
  const area = h("textarea", { rows: 3, maxlength }, value);
  return { element: labelled(label, area, hint), read: () => area.value };
}

/** A game's form, with `own` on top of the rules in force. @type {(room: Room, game: string, own?: object, signal?: AbortSignal) => Promise<Field<object>>} */
async function rulesField(room, game, own, signal) {
  const [{ options }, { form }] = await Promise.all([setupOf(room, game), optionsOf(game, signal)]);
  return form({ ...Object(options), ...own }, false, room);
}

/**
 * The item keeps only the rules that were changed here. The rest follow those in force.
 * @type {(room: Room, content: ItemContent & { type: "game" }, signal: AbortSignal) => Promise<Field<ItemContent>>}
 */
async function gameField(room, content, signal) {
  const rules = await rulesField(room, content.game, content.options, signal);
  const start = rules.read();
  const folded = h("details", h("summary", t("rules")), rules.element);
  folded.addEventListener("invalid", () => folded.toggleAttribute("open", true), true);
  const prizes = button(t("edit_prizes"), () => editPrizes(room));
  return {
    element: h("div.stack", folded, h("div.field", prizes, h("small.muted", t("prizes_hint")))),
    read: () => ({ ...content, options: { ...content.options, ...changes(start, rules.read()) } }),
  };
}

/** @type {(room: Room, content: ItemContent, signal: AbortSignal) => Promise<Field<ItemContent>>} */
async function contentField(room, content, signal) {
  if (content.type === "game") return gameField(room, content, signal);
  if (content.type !== "slide") {
    return { element: h("p.muted", t(`${content.type}_text`)), read: () => content };
  }
  const words = lines(t("words"), content.text, MAX.text);
  const photo = photoField(room, t("photo"), content.photo, SLIDE_PHOTO);
  return {
    element: h("div.stack", words.element, photo.element),
    read: () => ({ type: "slide", text: words.read(), photo: photo.read() }),
  };
}

/** @type {(room: Room, item: ProgrammeItem, signal: AbortSignal, extra?: HTMLElement) => Promise<Field<ProgrammeItem>>} */
async function itemField(room, item, signal, extra) {
  const title = text(t("item_title"), item.title, { required: true, hint: t("item_title_hint") });
  const content = await contentField(room, item.content, signal);
  const minutes = integer(t("minutes"), item.minutes, { min: 0, max: MAX.minutes });
  const note = lines(t("note"), item.note, MAX.note, t("note_hint"));
  return {
    element: h("div.stack", title.element, content.element, minutes.element, note.element, extra),
    read: () => ({
      id: item.id,
      title: title.read(),
      content: content.read(),
      minutes: minutes.read(),
      note: note.read(),
    }),
  };
}

/** Saves the list to which `put` has added this item. @type {(room: Room, item: ProgrammeItem, put: (sheet: RunSheet) => ProgrammeItem[]) => Promise<void>} */
async function saveItem(room, { content }, put) {
  if (content.type !== "game") return revise(room, (sheet) => ({ items: put(sheet) }));
  const usual = (await rulesField(room, content.game)).read();
  return revise(room, (sheet) => ({ items: rulesApart(put(sheet), content.game, usual) }));
}

/** @type {(room: Room, id: number) => Promise<void>} */
export async function editItem(room, id) {
  const shown = new AbortController();
  await edit({
    title: t("edit_item"),
    async load() {
      const inForce = (await loadSheet(room)).programme.items.find((item) => item.id === id);
      if (!inForce) throw new Refusal("unknown_item", refusals("unknown_item"));
      return { inForce };
    },
    field: (item) => itemField(room, item, shown.signal),
    yes: frame("save"),
    save: (edited) =>
      saveItem(room, edited, ({ programme }) =>
        programme.items.map((item) => (item.id === id ? edited : item)),
      ),
  });
  shown.abort();
}

/** @type {(room: Room, title: string, content: ItemContent) => Promise<void>} */
async function addNew(room, title, content) {
  const shown = new AbortController();
  const isRunning = Boolean((await loadSheet(room)).progress);
  const place = choice(t("place"), isRunning ? "next" : "last", {
    next: t("place_next"),
    last: t("place_last"),
  });
  const blank = { id: 0, title, content, minutes: MINUTES[content.type], note: "" };
  await edit({
    title: t("add"),
    load: async () => ({ inForce: blank }),
    field: (item) => itemField(room, item, shown.signal, isRunning ? place.element : undefined),
    yes: t("add_yes"),
    save: (item) =>
      saveItem(room, item, (sheet) => {
        const { items } = sheet.programme;
        const index = place.read() === "next" ? position(sheet) + 1 : items.length;
        return placed(items, { ...item, id: unusedId(items) }, index);
      }),
  });
  shown.abort();
}

/** @param {Room} room */
export async function addItem(room) {
  /** @type {(title: string, content: ItemContent) => () => Promise<void>} */
  const choose = (title, content) => () => {
    close();
    return addNew(room, title, content);
  };
  const others = /** @type {const} */ (["slide", "break", "prizes", "finale"]).map((type) =>
    button(
      h("span", h("b.display", t(type)), h("small", t(`${type}_text`))),
      choose(t(type), /** @type {ItemContent} */ ({ type })),
      "tile",
    ),
  );
  const played = (await games()).map((game) =>
    gameTile(
      game,
      choose(
        game.t("name"),
        /** @type {ItemContent} */ ({ type: "game", game: game.name, options: {} }),
      ),
    ),
  );
  const { close } = dialog(t("add"), h("div.tiles", ...others, ...played));
}
