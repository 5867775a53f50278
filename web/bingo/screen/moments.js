// The moments that take over the screen: a bingo, a tie, a new stage. The frame plays the prizes.

/** @import { BingoWho } from "../../api.js" */
/** @import { Child, Room } from "../../shared/types.js" */
/** @import { Hall, News, Suspense } from "../types.js" */
import { show } from "../../prizes/show/messages/local.js";
import { tieLot } from "../../prizes/show/ties.js";
import { confetti } from "../../shared/confetti.js";
import { h, set } from "../../shared/dom.js";
import { after } from "../../shared/time.js";
import { cardLabel, honorific, honoured, nameOf, shortName } from "../holders.js";
import { callOn, fit, patternName } from "../names.js";
import { newsOf } from "../news.js";
import { ball, lastBall } from "../parts/ball.js";
import { pattern } from "../parts/pattern.js";
import { bingoBalls } from "../parts/triumph.js";
import { hall as t } from "./messages/local.js";

const SHOWN_MS = 9000;
/** While balls keep coming, a moment must not hide them for long. */
const GLANCE_MS = 2500;
const PLAQUES = 12;
/** The room for plaques, in rem. */
const [WIDTH, HEIGHT] = [58, 18];

/** A name as large as its box allows, in rem. @type {(who: BingoWho, width: number, height: number) => HTMLElement} */
const bigName = (who, width, height) =>
  h(
    "b.display.winner",
    { "--fit": Math.min(6.5, fit(honoured(who), width, height)) },
    shortName(who),
    h("small", honorific(who)),
  );

/**
 * Names on paper plaques, as large as their number allows.
 * @type {(entries: { who: BingoWho, above: string, below: string }[], total: number) => HTMLElement}
 */
function plaques(entries, total) {
  const some = entries.slice(0, PLAQUES);
  const rows = some.length > 8 ? 3 : some.length > 3 ? 2 : 1;
  const columns = Math.ceil(some.length / rows);
  const [width, height] = [WIDTH / columns - 1, HEIGHT / rows - 1];
  const small = Math.min(2.2, width / 13, height / 5.2);
  const plaque = (/** @type {(typeof entries)[0]} */ { who, above, below }) => {
    const name = bigName(who, width - 1.5, height - 3 * small);
    return h("li.paper", h("p.clip", above), name, h("p.clip", below));
  };
  return h(
    "div",
    h("ul.plaques.plain", { "--width": width, "--small": small }, ...some.map(plaque)),
    total > some.length && h("p.more", t("and_more", { count: total - some.length })),
  );
}

/** @type {(who: BingoWho, ...before: string[]) => string} */
const numbered = (who, ...before) =>
  [...before, nameOf(who) && cardLabel(who.card)].filter(Boolean).join(" · ");

/** @type {(news: News, state: Hall) => Child[]} */
function bingo({ winners, winnerCount }, state) {
  const last = ball();
  last.render(lastBall(state));
  const entries = winners.map((who) => ({
    who,
    above: numbered(who, t("place", { rank: who.rank })),
    below: callOn("bingo", who.lines, state.grid),
  }));
  return [h("div.last-ball", last.element), bingoBalls(), plaques(entries, winnerCount)];
}

/** @type {(order: NonNullable<News["tieBreak"]>) => Child[]} */
function tieOrder({ rank, order }) {
  const entries = order.map((who, index) => ({
    who,
    above: t("place", { rank: rank + index }),
    below: numbered(who),
  }));
  return [h("h2", show("tie_order")), plaques(entries, order.length)];
}

/** @type {(state: Hall) => Child[]} */
function newStage(state) {
  const goal = pattern();
  goal.render(state);
  return [
    h("h2", t("stage", { stage: state.stage + 1 })),
    goal.element,
    h("h2", patternName(state.pattern, state.grid)),
  ];
}

/** @param {Room} room */
export function moments(room) {
  const element = h("div.moment", { hidden: true, onclick: clear });
  let timer = 0;

  function clear() {
    clearTimeout(timer);
    set(element, { hidden: true }).replaceChildren();
  }

  /** @type {(content: Child[], state: Hall, isFestive?: boolean, ms?: number) => void} */
  function play(
    content,
    { auto },
    isFestive,
    ms = auto.running && isFestive ? GLANCE_MS : SHOWN_MS,
  ) {
    clear();
    const fireworks = [0, 1, 2, 3, 4].map((column) => h("div.firework", { "data-column": column }));
    element.append(h("div.sky", ...(isFestive ? fireworks : [])), h("div.content", ...content));
    set(element, { hidden: false });
    timer = after(ms, room.signal, clear);
    if (isFestive) confetti();
  }

  return {
    element,
    clear,
    /** @param {Suspense<Hall>} suspense */
    wait(suspense) {
      const { tieBreak } = newsOf(suspense.after);
      if (tieBreak) play(tieLot(tieBreak.order.map(shortName), suspense.ms), suspense.after);
      else if (!suspense.before.auto.running || !element.querySelector(".firework")) clear();
    },
    /** @type {(news: News, state: Hall) => void} */
    tell(news, state) {
      if (news.awards.length > 0) clear();
      else if (news.tieBreak) play(tieOrder(news.tieBreak), state);
      else if (news.winners.length > 0) play(bingo(news, state), state, true);
      else if (news.isNudge)
        play([h("h2", t("nudge")), h("h2", t("look_again"))], state, false, GLANCE_MS);
      else if (news.isNewStage) play(newStage(state), state);
      else if (news.clue || state.happened?.type === "repeat") clear();
    },
  };
}
