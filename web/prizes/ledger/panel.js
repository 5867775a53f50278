// The console's prizes: who got what through the evening, what is left, and how they are given.

/** @import { Awards, PartyPrizes, View } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
import { actionRow } from "../../shared/actions.js";
import { closePassedDialogs, confirm } from "../../shared/dialog.js";
import { button, h, icon, keyed, set } from "../../shared/dom.js";
import { feed } from "../../shared/feed.js";
import { gameReplaced } from "../../shared/passing.js";
import { report } from "../../shared/toast.js";
import { fingerprint } from "../../shared/tools.js";
import { editPrizes } from "../editor.js";
import { pictureAddress } from "../picture.js";
import { presentButton } from "../present.js";
import { awardList } from "./awards.js";
import { giveByHand } from "./by-hand.js";
import { correct } from "./corrections.js";
import { deskCard } from "./desk-link.js";
import { downloadButton } from "./downloads.js";
import { tab as t } from "./messages/local.js";
import { winnerName } from "./names.js";
import { settingsCard } from "./settings.js";

/** @param {Room} room @returns {Part<PartyPrizes["prizes"][number]>} */
function prizeRow(room) {
  const [picture, title] = [h("img.photo", { alt: "" }), h("span.grow")];
  const count = h("span.badge.figure");
  return {
    element: h("li", picture, title, count),
    render({ photo, name, left, quantity }) {
      set(picture, { src: pictureAddress(room.code, photo) });
      set(title, { text: name });
      set(count, { text: t("left_of", { left, quantity }) });
    },
  };
}

/** @param {Room} room @param {Awards["away"][number]} away */
function awayRow(room, { guest, name }) {
  const holder = /** @type {const} */ ({ type: "guest", guest });
  const back = () => room.act({ type: "set_away", holder, away: false });
  const who = h("span.grow", winnerName({ holder, name }));
  return { element: h("li", who, button(t("back"), back, "small")), render() {} };
}

/** @param {Room} room */
function drawRest(room) {
  const [{ number }, replaced] = [room.view, gameReplaced(room)];
  const count = room.view.ledger?.rest_count;
  return confirm({
    title: t("rest"),
    text: t("rest_text", { count }),
    yes: t("rest_yes"),
    submit: () => room.send({ type: "draw_rest", number }),
    closesWhen: () => replaced() || (room.view.ledger?.rest_count !== count && t("prizes_passed")),
  });
}

/** @param {Room} room @param {HTMLElement} due where the next prize is given @returns {Part<View>} */
export function prizesPanel(room, due) {
  /** @type {Awards["awards"]} */
  let awards = [];
  const history = awardList({
    code: room.code,
    collect: (award, collected) =>
      room.request(`/awards/${award}/collection`, { body: { collected } }).catch(report),
    correct: (entry) => correct(room, entry, () => awards[entry.award - 1].standing),
  });
  const [offers, away] = [h("ul.plain.rows"), h("ul.plain.rows")];
  const [intro, seal, others] = [h("p.muted", t("intro")), h("small.muted.figure"), actionRow()];
  const edit = button([icon("edit"), t("edit")], () => editPrizes(room));
  const present = presentButton(room);
  const settings = settingsCard(room);
  const desk = deskCard(room);
  const absent = h("section.panel.stack", { hidden: true }, h("h2", t("away")), away);
  const given = h("section.panel.stack", h("h2", t("history")), history.element);
  const files = h(
    "section.panel.stack",
    h("h2", t("download")),
    downloadButton(room, "xlsx"),
    h("div.row.others", downloadButton(room, "csv"), downloadButton(room, "lots")),
    seal,
  );
  const list = h(
    "section.panel.stack",
    h("h2", t("list")),
    intro,
    edit,
    present,
    others.element,
    offers,
  );

  const ask = feed(
    room,
    (/** @type {[Awards, PartyPrizes]} */ [ledger, { prizes }]) => {
      awards = ledger.awards;
      history.render(awards);
      desk.render(ledger.desk);
      keyed(
        offers,
        prizes,
        ({ id }) => id,
        () => prizeRow(room),
      );
      keyed(
        away,
        ledger.away,
        (it) => JSON.stringify(it),
        (it) => awayRow(room, it),
      );
      set(absent, { hidden: ledger.away.length === 0 });
      closePassedDialogs();
    },
    () => Promise.all([room.request("/awards"), room.request("/prizes")]),
  );
  const cards = h(
    "div.cards",
    h("div.stack", absent, given),
    list,
    h("div.stack", settings.element, desk.element, files),
  );
  return {
    element: h("div.stack.prizes-panel", due, cards),
    render({ ledger, revision }) {
      for (const card of [present, given, settings.element, desk.element, files])
        set(card, { hidden: !ledger });
      set(cards, { "data-empty": !ledger });
      set(intro, { hidden: Boolean(ledger) });
      others.render([
        Boolean(ledger?.left_count) && [t("by_hand"), () => giveByHand(room)],
        Boolean(ledger?.rest_count) && !ledger?.due && [t("rest"), () => drawRest(room)],
      ]);
      if (ledger) settings.render(ledger);
      if (ledger) set(seal, { text: t("seal", { fingerprint: fingerprint(ledger) }) });
      ask({ type: "prizes", number: room.view.number }, revision);
    },
  };
}
