// Before the first question: the questions themselves, the scoring and a rehearsal.

/** @import { QuizHall } from "../../api.js" */
/** @import { Part, Room, ViewOf } from "../../shared/types.js" */
import { button, h, icon, set } from "../../shared/dom.js";
import { goToCopy } from "../../shared/rehearsal.js";
import { setUp } from "../../shared/setup.js";
import { report } from "../../shared/toast.js";
import { editQuestions } from "../editor/list.js";
import { options } from "../messages/local.js";
import { editor, host as t } from "./messages/local.js";

/** A rehearsal with fewer guests than this gets as many more, who answer by lot. */
const STAND_INS = 20;

/** Fills the hall of a rehearsal. @param {Room<QuizHall>} room */
export function addStandIns(room) {
  const { crowd, state } = room.view;
  if (state.board.phase === "gathering" && (crowd?.paper ?? 0) < STAND_INS) {
    room.act({ id: "stand-ins", type: "add_head_count", count: STAND_INS });
  }
}

/** @param {Room<QuizHall>} room @returns {Part<ViewOf<QuizHall>>} */
export function preparation(room) {
  const [count, scoring] = [h("p"), h("p.muted")];
  const own = h("p.notice", t("own_questions"));
  const standIns = room.view.state.board.rehearsal && h("p.muted", t("stand_ins"));
  const edit = button([icon("edit"), editor("edit")], () => editQuestions(room).catch(report));
  const rules = button("", () => setUp(room, "quiz"));
  const rehearsal = button(t("rehearse"), () =>
    goToCopy(room, { game: "quiz", rehearsal: true }).catch(report),
  );
  const actions = h("div.row.others", edit, rules, rehearsal);
  const notes = [count, scoring, standIns, own];
  return {
    element: h("section.panel.stack", h("h3", editor("questions")), ...notes, actions),
    render({ state: { board, unasked_count, own_questions }, closed }) {
      const isGathering = board.phase === "gathering" && !closed;
      set(count, { text: t(isGathering ? "ready" : "unasked", { count: unasked_count }) });
      set(scoring, { text: `${options(board.scoring)}: ${options(`${board.scoring}_hint`)}` });
      set(own, { hidden: !own_questions });
      set(edit, { class: isGathering && unasked_count === 0 ? "gold" : null });
      set(rules, { text: t(closed ? "again" : "change_rules"), hidden: !isGathering && !closed });
      set(rehearsal, { hidden: !isGathering || board.rehearsal || unasked_count === 0 });
    },
  };
}
