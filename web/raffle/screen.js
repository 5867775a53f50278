// The projector: the prize on show, and those who have won it. The frame plays each draw.

/** @import { RafflePage, RaffleView, RaffleWinner } from "../api.js" */
/** @import { Child, Mount } from "../shared/types.js" */
import { plaque, spread } from "../prizes/show/plaques.js";
import { donorLine, exhibit, fitted, prizeName, showcase } from "../prizes/show/showcase.js";
import { winnerName } from "../prizes/winner.js";
import { h } from "../shared/dom.js";
import { feed } from "../shared/feed.js";
import { clicker } from "../shared/keys.js";
import { news } from "../shared/news.js";
import { effects, say } from "../shared/sound.js";
import { hall as t } from "./messages/local.js";
import { afterRoll } from "./roll.js";
import { hallOf, nextCommand } from "./step.js";

export const styles = ["screen.css"];

const PAGE_NAMES = 20;
const PAGE_MS = 7000;

/** @typedef {Extract<RafflePage, { type: "board" }>} Board */

/** @type {Mount<RaffleView>} */
export function mount(root, room) {
  const [scene, strip] = [h("div.scene"), h("p.tally")];
  root.append(h("div.board", scene, strip));
  /** @type {Omit<Board, "type">} */
  let board = { winners: [], prizes: [], reel: [] };
  let { state, closed } = room.view;
  let [isRolling, turned, shown] = [false, 0, ""];

  /** @param {RaffleWinner[]} winners @returns {Child[]} */
  function content(winners) {
    const { prize } = state;
    if (!prize) return [h("h2", t("no_draw"))];
    if (winners.length === 0) return [h("h2", t("up_next")), showcase(room.code, prize)];
    const title = h("div", h("h2", fitted(prizeName(prize), 3.4, 46, 4.4)), donorLine(prize));
    return [h("div.row", exhibit(room.code, prize), title), spread(winners, 20, plaque)];
  }

  function show() {
    const { left, entrants, rehearsal } = hallOf(state);
    const all = board.winners.filter(({ prize }) => prize === state.prize?.id);
    const pages = Math.max(1, Math.ceil(all.length / PAGE_NAMES));
    const [page, size] = [turned % pages, Math.ceil(all.length / pages)];
    const winners = all.slice(page * size, (page + 1) * size);
    const isOpen = !closed && left > 0;
    const tally = [
      rehearsal && t("rehearsal"),
      isOpen && t("left", { count: left }),
      isOpen && t("entrants", { count: entrants }),
      pages > 1 && `${page + 1} / ${pages}`,
    ];
    strip.replaceChildren(...tally.flatMap((text) => (text ? h("span", text) : [])));
    if (shown === JSON.stringify([state.prize, winners])) return;
    shown = JSON.stringify([state.prize, winners]);
    scene.replaceChildren(h("div", ...content(winners)));
  }

  const ask = feed(room, (/** @type {Board} */ page) => {
    board = page;
    if (!isRolling) show();
  });
  const turning = setInterval(() => {
    turned += 1;
    if (!isRolling) show();
  }, PAGE_MS);
  room.signal.addEventListener("abort", () => clearInterval(turning));
  if (room.isHost) clicker(room.signal, () => isRolling || closed || room.step(nextCommand(state)));

  const isNewPrize = news();
  const render = afterRoll(room.signal, {
    roll() {
      isRolling = true;
    },
    render(view) {
      const isPutUp = isNewPrize(view.state.prize?.id) && !isRolling;
      [{ state, closed }, isRolling] = [view, false];
      show();
      if (!isPutUp || !state.prize) return;
      effects.turn();
      say(t("say_next", { prize: prizeName(state.prize) }));
    },
  });
  return {
    render(view) {
      ask({ type: "board" }, view.revision);
      render(view);
    },
    lobby: ({ state, closed }) => !state.prize && state.drawn === 0 && !closed,
    candidates: () => board.reel.map(winnerName),
  };
}
