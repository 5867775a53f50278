// The form for the quiz's options.

/** @import { QuizHall, QuizOptionsInput } from "../api.js" */
/** @import { Field, Room } from "../shared/types.js" */
import { choice, group, integer, toggle, when } from "../shared/fields.js";
import { options as t } from "./messages/local.js";

const PLACES = { min: 1, max: 500 };

/** @type {(only: QuizOptionsInput["only"]) => Field<object | null>} */
function spanField(only) {
  const some = toggle(t("only"), Boolean(only), t("only_hint"));
  const ends = group({
    first: integer(t("first"), only?.first ?? 1, PLACES),
    last: integer(t("last"), only?.last ?? 10, PLACES),
  });
  const { element } = group({ some, ends: when(some.read, ends) });
  return { element, read: () => (some.read() ? ends.read() : null) };
}

/** @param {QuizOptionsInput} options */
export function form({ scoring = "speed", winners = 3, read_aloud = false, only, questions } = {}) {
  const own = toggle(t("own_questions"), true, t("own_questions_hint"));
  return group({
    scoring: choice(t("scoring"), scoring, {
      speed: [t("speed"), t("speed_hint")],
      right: [t("right"), t("right_hint")],
      survival: [t("survival"), t("survival_hint")],
    }),
    winners: integer(t("winners"), winners, { min: 0, max: 100 }),
    read_aloud: toggle(t("read_aloud"), read_aloud),
    only: spanField(only),
    ...(questions && { questions: { ...own, read: () => (own.read() ? questions : null) } }),
  });
}

/** @param {QuizHall} state */
export const loss = ({ board }) => t("loss", board);

/** What the quiz lacks, for the programme's list. @param {Room} room @param {QuizOptionsInput} options */
export async function unready(room, { only, questions }) {
  /** @type {unknown[]} */
  const { length } = questions ?? (await room.request("/questions")).questions;
  const text = only && length > 0 ? t("starts_too_late", only) : t("no_questions");
  const mend = async () => (await import("./editor/list.js")).editQuestions(room);
  return length < (only?.first ?? 1) && { text, label: t("write"), mend };
}
