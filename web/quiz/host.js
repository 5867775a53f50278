// The host's console: one button, the MC's cue, and what the screen shows.

/** @import { QuizHall } from "../api.js" */
/** @import { Mount } from "../shared/types.js" */
import { h, set } from "../shared/dom.js";
import { news } from "../shared/news.js";
import { announce } from "../shared/toast.js";
import { hall, status } from "./hall.js";
import { desk } from "./host/desk.js";
import { addStandIns, preparation } from "./host/prepare.js";
import { results } from "./host/results.js";

export const styles = ["../shared/table/clock.css", "card.css", "hall.css", "host/console.css"];

/** @type {Mount<QuizHall>} */
export function mount(root, room) {
  const [board, isNews] = [hall(room), news()];
  const parts = [desk(room), preparation(room), results(room)];
  const [controls, prepare, asked] = parts.map(({ element }) => element);
  const shown = h("section.panel", board.element);
  if (room.view.state.board.rehearsal) addStandIns(room);
  root.append(h("div.console", controls, shown, h("div.stack", prepare, asked)));

  return {
    render(view) {
      set(shown, { hidden: view.state.board.phase === "gathering" });
      board.render(view);
      for (const part of parts) part.render(view);
      if (isNews(view.turn)) announce(status(view));
    },
  };
}
