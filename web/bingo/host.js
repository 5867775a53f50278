// The host's console: the next action on one side, and everything else behind tabs.

/** @import { BingoHall } from "../api.js" */
/** @import { Mount } from "../shared/types.js" */
import { h, set } from "../shared/dom.js";
import { toggle } from "../shared/fields.js";
import { load, save } from "../shared/store.js";
import { tabs } from "../shared/tabs.js";
import { announce } from "../shared/toast.js";
import { call, roll } from "./caller.js";
import { follow } from "./follow.js";
import { inspector } from "./host/inspector.js";
import { host as t } from "./host/messages/local.js";
import { nextAction } from "./host/next.js";
import { pace } from "./host/pace.js";
import { fastForward, preparePanel } from "./host/prepare.js";
import { projector } from "./host/projector.js";
import { resultsPanel } from "./host/results.js";
import { card as cardText } from "./messages/local.js";
import { ballName } from "./names.js";
import { newsOf } from "./news.js";
import { automatic } from "./parts/auto.js";
import { latestBall, recentBalls } from "./parts/ball.js";
import { cage } from "./parts/cage.js";
import { openClue } from "./parts/clue.js";
import { log } from "./parts/log.js";
import { goalLine } from "./parts/pattern.js";
import { searchableTable } from "./parts/table.js";
import { remote } from "./remote.js";
import { hall as hallText } from "./screen/messages/local.js";

export const styles = [
  "parts/ball.css",
  "parts/cage.css",
  "parts/card.css",
  "parts/hand.css",
  "parts/table.css",
  "options.css",
  "host/console.css",
];

/** @type {Mount<BingoHall>} */
export function mount(root, room) {
  const [globe, latest, recent] = [cage(), latestBall(), recentBalls(3)];
  const controls = remote(room, () => round.isWaiting(), globe.element);
  const [inspect, next] = [inspector(room), nextAction(room, controls)];
  const [goal, auto, estimate] = [goalLine(), automatic(room), pace(room)];
  const [screen, hurry] = [projector(room, inspect.open), fastForward(room)];
  const clue = openClue(17, 5);
  const tally = h("p.muted.centre.figure");
  const aloud = toggle(t("aloud"), load("bingo.aloud") ?? false, t("aloud_hint"));
  aloud.element.onchange = () => save("bingo.aloud", aloud.read());
  const panels = tabs(t("sections"), [
    [hallText("cards"), searchableTable(room, inspect.open)],
    [hallText("log"), log(room)],
    [t("prepare"), preparePanel(room)],
    [t("results"), resultsPanel(room)],
  ]);
  const machine = h("div.machine", controls.cageButton, latest.element, recent.element);
  const desk = h(
    "div.stack",
    h(
      "section.panel.stack.desk",
      machine,
      clue.element,
      tally,
      goal.element,
      next.element,
      hurry.element,
      auto.element,
      estimate.element,
    ),
    h("section.panel.stack", screen.element, aloud.element),
  );
  root.append(desk, h("section.panel.stack", panels.nav, panels.element));
  const parts = [
    globe,
    latest,
    recent,
    goal,
    clue,
    next,
    auto,
    estimate,
    screen,
    hurry,
    panels,
    inspect,
  ];

  const round = follow(room, {
    wait(suspense) {
      if (aloud.read()) roll(suspense);
      next.wait();
      if (suspense.kind !== "ball") return;
      globe.spin(true);
      latest.roll();
    },
    render(state) {
      const { balls, card_count, reach_count, winner_count } = state;
      globe.spin(false);
      for (const part of parts) part.render(state);
      const counts = { draw: balls.length, reach: reach_count, won: winner_count };
      const dealt = !state.clue && t("dealt", { count: card_count });
      set(tally, { text: balls.length > 0 ? cardText("tally", counts) : dealt });
    },
    tell(_, state) {
      const news = newsOf(state);
      if (news.ball) estimate.timeBall();
      if (aloud.read()) call(news, state);
      else if (news.ball) announce(ballName(news.ball, state));
    },
  });
  return { ...round, givesPrizes: true };
}
