// The host's choices of how prizes are given, each saved as it is made.

/** @import { LedgerView } from "../../api.js" */
/** @import { Field, Part, Room } from "../../shared/types.js" */
import { h, set } from "../../shared/dom.js";
import { select, toggle } from "../../shared/fields.js";
import { tab as t } from "./messages/local.js";

/** @param {Room} room @returns {Part<LedgerView>} */
export function settingsCard(room) {
  const ways = { rank: t("by_rank"), choice: t("by_choice"), roulette: t("by_roulette") };
  /** @type {[keyof LedgerView["terms"], Field<unknown>][]} */
  const fields = [
    ["by", select(t("by"), "rank", ways)],
    ["ties_by_lot", toggle(t("ties_by_lot"), false)],
    ["repeat_winners", toggle(t("repeat_winners"), false, t("repeat_winners_hint"))],
  ];

  /** @param {LedgerView} ledger */
  function render({ terms, own_terms }) {
    for (const [key, { element }] of fields) {
      for (const list of element.querySelectorAll("select")) list.value = `${terms[key]}`;
      for (const box of element.querySelectorAll("input")) {
        box.checked = terms[key] === true;
        box.disabled = key === "repeat_winners" && own_terms;
      }
    }
  }

  for (const [key, { element, read }] of fields) {
    async function onchange() {
      const isStored = await room.act({ type: "set_giving", [key]: read() });
      if (!isStored && room.view.ledger) render(room.view.ledger);
    }
    set(element, { onchange });
  }
  const controls = fields.map(([, { element }]) => element);
  return { element: h("section.panel.stack", h("h2", t("settings")), ...controls), render };
}
