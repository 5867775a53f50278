// One list of what is not ready for the evening, each with the way to mend it.

/** @import { PartyPrizes, RunSheet, ScreenStatus, ServerInfo } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
import { editPrizes } from "../../prizes/editor.js";
import { optionsOf } from "../../shared/about.js";
import { isTransient, request } from "../../shared/api.js";
import { button, h, keyed, set } from "../../shared/dom.js";
import { setUp } from "../../shared/setup.js";
import { load } from "../../shared/store.js";
import { after } from "../../shared/time.js";
import { explain } from "../../shared/toast.js";
import { readiness as t } from "../messages/local.js";
import { editItem } from "./item-form.js";
import { position } from "./timetable.js";

/** Screens and other tabs change the answer, and send no view when they do. */
const POLL_MS = 2000;

/** @typedef {{ text: string, mend: () => HTMLElement }} Problem */
/** @typedef {{ openScreen: () => HTMLElement, checkConnection: () => HTMLElement }} Venue */

/** The games that are still to come. @param {RunSheet} sheet */
const gamesAhead = (sheet) =>
  sheet.programme.items
    .slice(position(sheet) + 1)
    .flatMap(({ id, title, content }) =>
      content.type === "game" ? { id, title, ...content } : [],
    );

/** @type {(room: Room, sheet: RunSheet) => Promise<Problem[]>} */
async function ofGames(room, sheet) {
  const problems = gamesAhead(sheet).map(async ({ title, game, options }) => {
    const lack = await (await optionsOf(game)).unready?.(room, options ?? {});
    if (!lack) return [];
    const mend = () => button(lack.label, lack.mend, "small");
    return { text: t("in_item", { title, lack: lack.text }), mend };
  });
  return (await Promise.all(problems)).flat();
}

/** Rules with which a game would refuse to open. @type {(room: Room, sheet: RunSheet) => Promise<Problem[]>} */
async function ofRules(room, sheet) {
  const problems = gamesAhead(sheet).map(async ({ id, title, game }) => {
    try {
      await room.request(`/programme/${id}/trial`, { game });
      return [];
    } catch (error) {
      if (isTransient(error)) throw error;
      const mend = () => button(t("edit_item"), () => editItem(room, id), "small");
      return { text: t("in_item", { title, lack: explain(error) }), mend };
    }
  });
  return (await Promise.all(problems)).flat();
}

/** @type {(room: Room) => Promise<Problem[]>} */
async function ofPrizes(room) {
  /** @type {PartyPrizes} */
  const list = await room.request("/prizes");
  const { phones = 0, paper = 0, listed = 0 } = room.view.crowd ?? {};
  const guests = phones + paper + listed;
  const prizes = list.prizes.reduce((sum, { quantity }) => sum + quantity, 0);
  const mend = () => button(t("edit_prizes"), () => editPrizes(room), "small");
  return prizes > guests ? [{ text: t("too_many_prizes", { prizes, guests }), mend }] : [];
}

/** @type {(room: Room, sheet: RunSheet) => Promise<Problem[]>} */
async function ofCards(room, sheet) {
  const count = (room.view.crowd?.paper ?? 0) - sheet.printed_for;
  if (count <= 0) return [];
  /** @type {ServerInfo} */
  const { offers } = await request("/server");
  const printed = gamesAhead(sheet).find(({ game }) => offers[game].includes("print"));
  if (!printed) return [];
  // Only the open game has cards to print.
  const isOpen = room.view.game === printed.game && !room.view.closed;
  const mend = () =>
    isOpen
      ? h("a.button.small", { href: `/print/${room.code}`, target: "_blank" }, t("print"))
      : button(t("open_game"), () => setUp(room, printed.game), "small");
  return [{ text: t(isOpen ? "unprinted" : "undealt", { count }), mend }];
}

/** @type {(room: Room, venue: Venue) => Promise<Problem[]>} */
async function ofVenue(room, { openScreen, checkConnection }) {
  /** @type {ScreenStatus} */
  const { open, sound } = await room.request("/screens");
  const { crowd, room: party } = room.view;
  const isChecked = crowd?.phones || load(`checked.${room.code}`) === new URL(party.join).origin;
  return [
    isChecked ? [] : { text: t("unchecked"), mend: checkConnection },
    sound ? [] : { text: t(open ? "no_sound" : "no_screen"), mend: openScreen },
  ].flat();
}

/** @type {(room: Room, venue: Venue) => Part<RunSheet>} */
export function readiness(room, venue) {
  /** @type {RunSheet | undefined} */
  let latest;
  /** A trial deals every card, so it is repeated only after a change. */
  let tried = { key: "", problems: /** @type {Problem[]} */ ([]) };
  const list = h("ul.plain.stack.problems");
  const ready = h("p.notice", { hidden: true }, t("ready"));
  const element = h("section.panel.stack", { hidden: true }, h("h2", t("title")), list, ready);
  /** @param {Problem} problem */
  const row = ({ text, mend }) => ({
    element: h("li.row", h("p.grow", text), mend()),
    render() {},
  });

  /** @param {RunSheet} sheet */
  async function inspect(sheet) {
    const key = [sheet.edition, position(sheet), room.view.number, room.view.crowd?.paper].join();
    if (key !== tried.key) tried = { key, problems: await ofRules(room, sheet) };
    const found = [
      ofGames(room, sheet),
      tried.problems,
      ofPrizes(room),
      ofCards(room, sheet),
      ofVenue(room, venue),
    ];
    const problems = (await Promise.all(found)).flat();
    keyed(list, problems, ({ text }) => text, row);
    set(ready, { hidden: problems.length > 0 });
  }
  async function poll() {
    // The console already says when it is offline, and the next poll tries again.
    if (latest && element.offsetParent) await inspect(latest).catch(() => {});
    after(element.offsetParent ? POLL_MS : POLL_MS / 10, room.signal, poll);
  }
  poll();
  return {
    element,
    render(sheet) {
      latest = sheet;
      set(element, { hidden: sheet.programme.items.length === 0 });
    },
  };
}
