// The party's questions in their order, which the host can edit whatever game is open.

/** @import { Question } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
import { confirm, dialog } from "../../shared/dialog.js";
import { addStyles, button, h, icon, iconButton, keyed, set } from "../../shared/dom.js";
import { download } from "../../shared/download.js";
import { language } from "../../shared/messages.js";
import { report } from "../../shared/toast.js";
import { keyInWords } from "../host/desk.js";
import { editor as t } from "../host/messages/local.js";
import { card } from "../messages/local.js";
import { editQuestion, keptDraft } from "./form.js";
import { importSheet } from "./import.js";
import { fitter } from "./preview.js";

const STYLES = ["card.css", "editor/editor.css"].map((name) => `/static/quiz/${name}`);

/**
 * Changes the list as it is on the server at that moment, so that two consoles can write at once.
 * @typedef {(change: (questions: Question[]) => Question[]) => Promise<void>} Amend
 */

/** @param {Room} room */
export async function editQuestions(room) {
  /** @returns {Promise<Question[]>} */
  const load = async () => (await room.request("/questions")).questions;
  const shown = new AbortController();
  const [inForce] = await Promise.all([load(), addStyles(STYLES, shown.signal)]);
  const [list, empty, fits] = [h("ol.plain"), h("p.muted", t("empty")), fitter(room)];
  let [count, latest] = [0, Promise.resolve()];

  /** @param {Question[]} questions */
  function render(questions) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const rows = questions.map((question, index) => ({ question, index }));
    count = questions.length;
    keyed(list, rows, ({ question }) => question.id, row);
    set(empty, { hidden: count > 0 });
    set(save, { hidden: count === 0 });
    focused?.focus();
  }

  /** @type {Amend} */
  function amend(change) {
    const run = async () => {
      await room.send({ type: "set_questions", questions: change(await load()) });
      render(await load());
    };
    latest = latest.then(run, run);
    return latest;
  }

  /** @param {{ question: Question }} first @returns {Part<{ question: Question, index: number }>} */
  function row({ question }) {
    const move = (/** @type {number} */ step) => () =>
      amend((all) => moved(all, question, step)).catch(report);
    const remove = () =>
      confirm({
        title: t("remove_title"),
        text: question.text,
        yes: t("remove_yes"),
        submit: () => amend((all) => all.filter(({ id }) => id !== question.id)),
      });
    const [place, text, summary] = [h("b.figure"), h("bdi"), h("small.muted")];
    const warning = h("span.badge.red", t("too_long"));
    const actions = /** @type {const} */ ([
      ["earlier", iconButton("back", "", move(-1))],
      ["later", iconButton("next", "", move(1))],
      ["change", iconButton("edit", "", () => editQuestion(room, question, amend))],
      ["remove", iconButton("bin", "", remove)],
    ]);
    const tools = h("div.tools", ...actions.map(([, control]) => control));
    return {
      element: h("li", place, h("div.grow", text, summary, warning), tools),
      render({ question: now, index }) {
        question = now;
        const marks = [now.double && card("double"), now.photo && card("picture")];
        set(place, { text: index + 1 });
        set(text, { text: now.text });
        set(summary, {
          text: [keyInWords(now), t("seconds_short", now), ...marks].filter(Boolean).join(" · "),
        });
        set(warning, { hidden: fits.check(now) });
        for (const [name, control] of actions) {
          const title = t(name, { number: index + 1 });
          const isAtEnd = index === { earlier: 0, later: count - 1 }[/** @type {string} */ (name)];
          set(control, { title, "aria-label": title, "aria-disabled": isAtEnd });
        }
      },
    };
  }

  const save = button(t("download"), () =>
    room
      .request(`/questions/export?lang=${language}`, { isFile: true })
      .then((file) => download(file, `questions-${room.code}.xlsx`), report),
  );
  const actions = h(
    "div.row.others",
    button([icon("plus"), t("add")], () => editQuestion(room, undefined, amend), "primary"),
    button([icon("paper"), t("import")], () => importSheet(count, amend)),
    save,
  );
  const { element, closed } = dialog(t("questions"), actions, empty, list, fits.element);
  element.classList.add("questions");
  closed.then(() => shown.abort());
  render(inForce);
  const draft = keptDraft(room);
  if (draft) editQuestion(room, draft, amend);
}

/** @type {(questions: Question[], question: Question, step: number) => Question[]} */
function moved(questions, { id }, step) {
  const from = questions.findIndex((question) => question.id === id);
  if (from >= 0 && questions[from + step]) {
    questions.splice(from + step, 0, ...questions.splice(from, 1));
  }
  return questions;
}
