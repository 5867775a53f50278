// The host's console: one button for the next step, the winners, and what else a raffle may need.

/** @import { RaffleOnOffer, RaffleView } from "../api.js" */
/** @import { Mount } from "../shared/types.js" */
/** @import { Board } from "./screen.js" */
import { editPrizes } from "../prizes/editor.js";
import { pictureAddress } from "../prizes/picture.js";
import { presentButton } from "../prizes/present.js";
import { dialog } from "../shared/dialog.js";
import { button, h, icon, set } from "../shared/dom.js";
import { feed } from "../shared/feed.js";
import { clicker } from "../shared/keys.js";
import { gameEnded } from "../shared/passing.js";
import { goToCopy } from "../shared/rehearsal.js";
import { report } from "../shared/toast.js";
import { entrantsPanel } from "./host/entrants.js";
import { host as t } from "./host/messages/local.js";
import { addSurprise } from "./host/surprise.js";
import { winnersPanel } from "./host/winners.js";
import { afterRoll } from "./roll.js";
import { hallOf, nextCommand } from "./step.js";

export const styles = ["host.css"];

/** Enough for a rehearsal before there is a guest list. */
const PRETEND_GUESTS = 30;

/** @type {(state: RaffleView, prizes: RaffleOnOffer[]) => string} */
function nextLabel(state, prizes) {
  const { next } = hallOf(state);
  if (next.type === "finish") return state.drawn > 0 ? t("finish") : t("draw", { count: 1 });
  if (next.type === "draw") return t("draw", next);
  if (!state.prize) return t("start");
  // An MC reads this button out.
  const prize = prizes.find(({ id, veiled }) => id === next.prize && !veiled)?.name;
  return prize ? t("put_up", { prize }) : t("put_up_next");
}

/** @type {Mount<RaffleView>} */
export function mount(root, room) {
  /** @type {Omit<Board, "type">} */
  let board = { winners: [], prizes: [], reel: [] };
  let { state, closed } = room.view;
  let [isRolling, otherCount] = [false, 1];

  /** @type {(run: () => unknown) => () => unknown} */
  const whenStill = (run) => () => isRolling || closed || run();
  const step = whenStill(() => room.step(nextCommand(state)));
  const next = button("", step, "primary big");
  const drawOther = () => room.step({ type: "draw", prize: state.prize?.id, count: otherCount });
  const other = button("", whenStill(drawOther));
  clicker(room.signal, step);

  function chooseNext() {
    /** @param {RaffleOnOffer} prize */
    const option = ({ id, name, veiled, left }) =>
      button(
        [
          h("span.grow", veiled ? t("secret", { prize: name }) : name),
          h("span.badge", t("left", { count: left })),
        ],
        () => room.act({ type: "put_up", prize: id }).then(() => opened.close()),
        "offer",
      );
    const opened = dialog(t("choose"), ...board.prizes.map(option));
    opened.closeWhen(gameEnded(room));
  }

  const [picture, name, left] = [h("img", { alt: "" }), h("h2.grow"), h("span.badge.figure")];
  const onShow = h("div.row.on-show", picture, name, left);
  const lack = h("p.notice");
  const [winners, entrants] = [winnersPanel(room), entrantsPanel(room)];
  const choose = button(t("choose"), chooseNext);
  const copy = { game: "raffle", rehearsal: true };
  const rehearse = button(t("rehearse"), () => goToCopy(room, copy).catch(report));
  const pretend = { type: "add_head_count", count: PRETEND_GUESTS };
  const fill = button(t("pretend", pretend), () => room.act(pretend), "gold");
  const steps = h("div.stack", lack, fill, next, other);
  const tools = h(
    "section.panel.raffle-tools",
    choose,
    button([icon("plus"), t("surprise")], () => addSurprise(room)),
    button([icon("edit"), t("edit")], () => editPrizes(room)),
    presentButton(room),
    rehearse,
  );
  const [desk, side] = [
    h("section.panel.stack", onShow, steps, winners.element),
    h("div.stack", entrants.element, tools),
  ];
  root.append(h("div.raffle-desk", desk, side));

  function show() {
    const [hall, { prize }] = [hallOf(state), state];
    const known = board.prizes.find(({ id }) => id === prize?.id);
    const most = Math.min(hall.left, hall.entrants);
    const isStuck = hall.next.type === "finish" && (state.drawn === 0 || board.prizes.length > 0);
    otherCount = hall.next.type === "draw" && hall.next.count > 1 ? 1 : most;
    set(onShow, { hidden: !prize });
    set(picture, { src: pictureAddress(room.code, prize?.photo) });
    set(name, { text: prize?.veiled ? t("secret", { prize: known?.name ?? "" }) : prize?.name });
    set(left, { text: t("left", { count: hall.left }) });
    set(lack, { hidden: !isStuck, text: t(board.prizes.length > 0 ? "no_one" : "no_prizes") });
    set(next, { text: nextLabel(state, board.prizes), "aria-disabled": false });
    set(other, { text: t(otherCount > 1 ? "draw_all" : "draw_one", { count: most }) });
    set(other, { hidden: most < 2, "aria-disabled": false });
    set(choose, { hidden: board.prizes.length < 2 });
    set(rehearse, { hidden: hall.rehearsal || state.drawn > 0 });
    set(fill, { hidden: !hall.rehearsal || hall.entrants > 0 });
    for (const part of [steps, side]) set(part, { hidden: closed });
    set(desk, { hidden: closed && !prize });
    entrants.render(hall);
    winners.render(board.winners.filter((winner) => winner.prize === prize?.id));
  }

  const ask = feed(room, (/** @type {Board} */ page) => {
    board = page;
    if (!isRolling) show();
  });
  const render = afterRoll(room.signal, {
    roll() {
      isRolling = true;
      set(next, { text: t("rolling"), "aria-disabled": true });
      set(other, { "aria-disabled": true });
    },
    render(view) {
      [{ state, closed }, isRolling] = [view, false];
      show();
    },
  });
  return {
    render(view) {
      ask({ type: "board" }, view.revision);
      render(view);
    },
  };
}
