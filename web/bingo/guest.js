// A guest's phone: the latest balls above their own card.

/** @import { BingoHand } from "../api.js" */
/** @import { Mount } from "../shared/types.js" */
import { dialog } from "../shared/dialog.js";
import { button, h, set } from "../shared/dom.js";
import { frame } from "../shared/messages/local.js";
import { news } from "../shared/news.js";
import { gameReplaced } from "../shared/passing.js";
import { effects } from "../shared/sound.js";
import { announce, toast } from "../shared/toast.js";
import { follow } from "./follow.js";
import { card as t } from "./messages/local.js";
import { ballName } from "./names.js";
import { board, latestBall, recentBalls } from "./parts/ball.js";
import { openClue } from "./parts/clue.js";
import { hand } from "./parts/hand.js";
import { goalLine } from "./parts/pattern.js";
import { triumph } from "./parts/triumph.js";

export const styles = ["parts/ball.css", "parts/card.css", "parts/hand.css", "guest.css"];

/** @type {Mount<BingoHand>} */
export function mount(root, room) {
  const [latest, recent, called, goal] = [latestBall(), recentBalls(4), board(), goalLine()];
  const clue = openClue(17, 4);
  const [word, tally] = [h("b.clip"), h("span.clip")];
  const showBoard = button(
    t("board_short"),
    () => dialog(t("board"), called.element).closeWhen(gameReplaced(room)),
    "small",
  );
  const rehearsal = h("p.notice", t("rehearsal"));
  const noCard = h("p.panel.centre", t("no_card"));
  const choose = async () => (await import("../prizes/choice.js")).chooseOwnPrize(room);
  const chooseButtons = [0, 1].map(() => button(frame("choose_prize"), choose, "gold big"));
  const win = triumph(room, chooseButtons[0]);
  const cards = hand(room, ({ number }) => win.open(number));
  const strip = h(
    "div.strip",
    latest.element,
    h("div.grow", recent.element, word, tally),
    showBoard,
  );
  const parts = [
    rehearsal,
    strip,
    clue.element,
    goal.element,
    chooseButtons[1],
    cards.element,
    noCard,
  ];

  // A browser refuses to vibrate before the first tap.
  let isTouched = false;
  root.onclick = () => {
    isTouched = true;
  };

  const [isNewChoice, isNewReach] = [news(), news()];
  const round = follow(room, {
    wait({ kind }) {
      if (kind !== "ball") return;
      latest.roll();
      set(word, { text: "" });
    },
    render(state) {
      // In word bingo there is nothing to show until the words have come.
      if (!strip.isConnected) root.append(...parts);
      const { you } = room.view;
      const name = (you.role === "guest" && you.name) || "";
      for (const part of [latest, recent, called, goal, clue]) part.render(state);
      const counts = {
        draw: state.balls.length,
        reach: state.reach_count,
        won: state.winner_count,
      };
      set(tally, { text: counts.draw ? t("tally", counts) : !state.clue && t("soon") });
      set(word, { text: state.clue ? "" : state.words[state.balls[counts.draw - 1] - 1] });
      set(rehearsal, { hidden: !state.rehearsal });
      set(noCard, { hidden: state.cards.length > 0 });
      for (const it of chooseButtons) set(it, { hidden: !state.choosing });
      cards.render({ state, name });
      win.render({ state, name });
      const awaited = state.cards.flatMap(({ waits_for }) => waits_for).join();
      if (isNewReach(awaited) && awaited) effects.turn();
      if (isNewChoice(state.choosing) && state.choosing) effects.turn();
    },
    tell({ type }, state) {
      const { balls, clue } = state;
      if (type === "nudge") toast(t("nudge"));
      if (type !== "ball" && type !== "clue" && type !== "repeat") return;
      announce(clue ?? ballName(balls[balls.length - 1], state));
    },
    cheer({ type, card }) {
      // The frame brings the ticket.
      if (type === "prize") return win.close();
      cards.celebrate(card);
      win.open(card);
      effects.win();
      if (isTouched) navigator.vibrate?.([200, 80, 200, 80, 400]);
    },
  });
  return { ...round, givesPrizes: true };
}
