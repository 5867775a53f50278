// The host's side of a table: filling the seats, and running the clock.

/** @import { Part, Room, TableState } from "../types.js" */
/** @import { Seated, TablePart } from "./gathering.js" */
import { randomHex } from "../api.js";
import { ask, confirm, dialog } from "../dialog.js";
import { button, h, icon, iconButton, set } from "../dom.js";
import { select, text } from "../fields.js";
import { frame } from "../messages/local.js";
import { changed, gameEnded, gameReplaced } from "../passing.js";
import { editOptions } from "../setup.js";
import { load, save } from "../store.js";
import { readiness, rulesInForce, seatList } from "./gathering.js";
import { host as t, table } from "./messages/local.js";
import { seatName } from "./names.js";

const EXTENSION_SECONDS = 30;

/** @param {Room<TableState>} room @param {Record<string, string>} botKinds @returns {TablePart} */
export function hostGathering(room, botKinds) {
  const seats = seatList(botKinds, (seat) => seatControls(room, seat));
  const rules = rulesInForce(room);
  const kinds = Object.keys(botKinds);
  const kind = select(t("bot_kind"), kinds[0], botKinds);
  // Each press adds a bot, however quick, so it waits for no answer and has an id of its own.
  function addBot() {
    room.act({ type: "add_bot", bot: kind.read() || undefined, id: randomHex() });
  }
  const bot = button([icon("bot"), t("add_bot")], addBot);
  const sit = button([icon("plus"), t("play_too")], () => playToo(room));
  const start = button(t("start"), () => room.act({ type: "start" }), "primary big");
  const status = h("p.muted.centre", { role: "status" });
  const element = h(
    "div.host-gathering",
    h(
      "section.panel.stack",
      seats.element,
      h("p.muted", t("invite")),
      h("div.row.fill", sit, bot, kinds.length > 1 && kind.element),
      start,
      status,
    ),
    h(
      "section.panel.stack",
      h("h2", table("rules")),
      rules.element,
      button([icon("edit"), t("change_rules")], () => configure(room)),
    ),
  );
  return {
    element,
    render(view) {
      const { seats: taken, min_seats, max_seats, you } = view.state;
      const isFull = taken.length >= max_seats;
      const isShort = taken.length < min_seats;
      seats.render(view);
      rules.render(view);
      set(element, { hidden: view.closed });
      set(bot, { disabled: isFull });
      set(sit, { disabled: isFull, hidden: typeof you === "number" });
      set(start, { disabled: isShort });
      set(status, { text: isShort && readiness(view.state) });
    },
  };
}

/** @param {Room<TableState>} room */
const started = (room) => changed(room, ({ state }) => !state.play, t("started"));

/** @param {Room<TableState>} room */
function playToo(room) {
  const name = text(t("your_name"), load("name"), { autofocus: true, placeholder: table("host") });
  const submit = async () => {
    await room.send({ type: "sit", name: name.read() });
    save("name", name.read());
  };
  return ask({
    title: t("play_too"),
    content: [name.element],
    yes: table("sit"),
    submit,
    closesWhen: started(room),
  });
}

/** @param {Room<TableState>} room */
const configure = (room) =>
  editOptions(room, room.view.game, {
    title: t("change_rules"),
    yes: frame("save"),
    save: (options) => room.send({ type: "configure", options }),
    closesWhen: started(room),
  });

/** @param {Room<TableState>} room @param {number} seat @returns {Part<Seated>} */
function seatControls(room, seat) {
  const label = () => t("unseat", { name: seatName(room.view.state, seat) });
  function unseat() {
    const command = { type: "unseat", seat };
    if (!room.view.state.play) return room.act(command);
    const submit = () => room.send(command);
    return confirm({
      title: label(),
      text: t("unseat_text"),
      yes: t("unseat_yes"),
      submit,
      closesWhen: gameEnded(room),
    });
  }
  const standIn = button(t("stand_in"), () => room.act({ type: "stand_in", seat }), "small");
  const remove = iconButton("close", "", unseat);
  return {
    element: h("span.row", standIn, remove),
    render({ state }) {
      const { host, guest, away, removed } = state.seats[seat];
      set(standIn, { hidden: !state.play || away || removed || !(host || guest) });
      set(remove, { hidden: removed, "aria-label": label(), title: label() });
    },
  };
}

/** @param {Room<TableState>} room @returns {TablePart} */
export function hostControls(room) {
  const seats = seatList({}, (seat) => seatControls(room, seat));
  /** @type {(name: string, label: string, onclick: () => unknown) => HTMLElement} */
  const control = (name, label, onclick) => button([icon(name), label], onclick, "small");
  const seconds = EXTENSION_SECONDS;
  const pause = control("pause", t("pause"), () => room.act({ type: "pause" }));
  const resume = control("play", t("resume"), () => room.act({ type: "resume" }));
  const extend = control("clock", t("extend", { seconds }), () =>
    room.step({ type: "extend", seconds }),
  );
  const skip = control("skip", t("skip"), () => room.step({ type: "skip" }));
  const manage = control("people", table("seats"), () =>
    dialog(table("seats"), seats.element).closeWhen(gameReplaced(room)),
  );
  resume.classList.add("gold");
  const element = h(
    "div.table-controls.row",
    { role: "group", "aria-label": t("controls") },
    pause,
    resume,
    extend,
    skip,
    manage,
  );
  return {
    element,
    render(view) {
      const hadFocus = [pause, resume].some((control) => control === document.activeElement);
      seats.render(view);
      set(element, { hidden: view.closed });
      set(pause, { hidden: view.state.paused });
      set(resume, { hidden: !view.state.paused });
      if (hadFocus) (view.state.paused ? resume : pause).focus();
      for (const timed of [extend, skip]) set(timed, { disabled: !view.clock });
    },
  };
}
