// The console's hold on what the screen shows in place of the game.

/** @import { View } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
import { stillDue } from "../../prizes/ledger/due.js";
import { presenter } from "../../prizes/present.js";
import { confirm } from "../../shared/dialog.js";
import { button, h, icon, set } from "../../shared/dom.js";
import { gameReplaced } from "../../shared/passing.js";
import { history as t } from "../history/messages/local.js";

/** @param {Room} room */
export function finaleCard(room) {
  const finale = { type: "show", showing: { type: "finale" } };
  async function submit() {
    await room.send({ type: "close", number: room.view.number });
    await room.send(finale);
  }
  const show = () =>
    room.view.closed && !stillDue(room.view)
      ? room.act(finale)
      : confirm({
          title: t("finale"),
          text: [stillDue(room.view), !room.view.closed && t("finale_open")]
            .filter(Boolean)
            .join(" "),
          yes: t("show_finale"),
          submit,
          closesWhen: gameReplaced(room),
        });
  return h(
    "section.panel.stack",
    h("h2", t("finale")),
    h("p.muted", t("finale_text")),
    button([icon("lantern"), t("show_finale")], show, "gold"),
  );
}

/** @param {Room} room @returns {Part<View>} */
export function showingNotice(room) {
  const words = h("span.grow");
  const back = button(t("back"), () => room.act({ type: "show", showing: null }), "small");
  const element = h("div.stack", { hidden: true }, h("div.notice.row", words, back));
  /** @type {{ life: AbortController, controls: Part<View> } | undefined} */
  let presenting;

  /** @param {View} view */
  function followPrizes(view) {
    if (view.showing?.type !== "prize") {
      presenting?.life.abort();
      presenting?.controls.element.remove();
      presenting = undefined;
    } else if (!presenting) {
      const life = new AbortController();
      const controls = presenter(Object.assign(Object.create(room), { signal: life.signal }));
      element.append(controls.element);
      presenting = { life, controls };
    }
    presenting?.controls.render(view);
  }

  return {
    element,
    render(view) {
      const { showing } = view;
      followPrizes(view);
      set(element, { hidden: !showing });
      set(words, { text: showing && t(`showing_${showing.type}`) });
    },
  };
}
