// Before the day: the rules, prizes, paper cards, the planner and a rehearsal.

/** @import { BingoHall } from "../../api.js" */
/** @import { Child, Part, Room } from "../../shared/types.js" */
/** @import { Hall, Page } from "../types.js" */
import { editPrizes } from "../../prizes/editor.js";
import { tab as prizeText } from "../../prizes/ledger/messages/local.js";
import { definitions } from "../../shared/about.js";
import { button, h, set } from "../../shared/dom.js";
import { feed } from "../../shared/feed.js";
import { goToCopy } from "../../shared/rehearsal.js";
import { report } from "../../shared/toast.js";
import { describe } from "../options.js";
import { host as t } from "./messages/local.js";
import { openPlanner } from "./planner.js";
import { newRound } from "./round.js";

const REHEARSAL_INTERVAL_MS = 1000;

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const task = (title, ...content) => h("section.task.stack", h("h3", title), ...content);

/** @param {Room<BingoHall>} room @returns {Part<Hall>} */
export function preparePanel(room) {
  const rules = h("div");
  const ask = feed(room, (/** @type {Page<"setup">} */ { options }) =>
    rules.replaceChildren(definitions(describe(options))),
  );
  const change = button("", () => newRound(room));
  const prizes = button(prizeText("edit"), () => editPrizes(room));
  const print = h("a.button", { href: `/print/${room.code}`, target: "_blank" }, t("print"));
  const rehearse = button(t("rehearse"), () => goToCopy(room, { rehearsal: true }).catch(report));
  const about = (
    /** @type {"prizes" | "paper" | "planner" | "rehearsal"} */ topic,
    /** @type {Child} */ action,
  ) => task(t(topic), h("p.muted", t(`${topic}_text`)), action);
  const rehearsal = about("rehearsal", rehearse);
  return {
    element: h(
      "div.tasks",
      task(t("rules"), rules, change),
      about("prizes", prizes),
      about("paper", print),
      about(
        "planner",
        button(t("plan"), () => openPlanner(room)),
      ),
      rehearsal,
    ),
    render(state) {
      set(change, {
        text: t(state.balls.length > 0 || state.closed ? "new_round" : "change_rules"),
      });
      set(rehearsal, { hidden: state.rehearsal });
      ask({ type: "setup" }, state.revision);
    },
  };
}

/** @param {Room} room @returns {Part<Hall>} */
export function fastForward(room) {
  const fast = { running: true, interval_ms: REHEARSAL_INTERVAL_MS, stop_at_bingo: true };
  const element = button(t("at_speed"), () => room.act({ type: "set_auto", ...fast }));
  return {
    element,
    render: ({ rehearsal, real_cage, closed }) =>
      set(element, { hidden: !rehearsal || real_cage || closed }),
  };
}
