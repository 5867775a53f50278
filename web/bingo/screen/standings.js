// Beside the cage: how the round is played, who is on reach, who has won, and the next prize.

/** @import { BingoHall, BingoWho } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
/** @import { Hall } from "../types.js" */
import { pictureAddress } from "../../prizes/picture.js";
import { h, keyed, set } from "../../shared/dom.js";
import { number } from "../../shared/messages.js";
import { shortName } from "../holders.js";
import { card as cardText } from "../messages/local.js";
import { patternName } from "../names.js";
import { pattern } from "../parts/pattern.js";
import { sign } from "../parts/sign.js";
import { every } from "./every.js";
import { hall as t } from "./messages/local.js";

/** How long each page of the names on reach is shown. */
const TURN_MS = 5000;
/** More balls that would win are only counted. The board rings them all. */
const DECIDERS = 5;

/** @returns {Part<Hall>} */
export function notices() {
  const [count, goal, goalName] = [h("b.display"), pattern(), h("span")];
  const goalBadge = h("span.badge", goal.element, goalName);
  const [ties, byHand] = [h("span.badge", t("avoiding_ties")), h("span.badge", t("by_hand"))];
  const rehearsal = h("span.badge.gold", cardText("rehearsal"));
  return {
    element: h("div.notices", count, rehearsal, goalBadge, ties, byHand),
    render(state) {
      const { balls, stage_count } = state;
      goal.render(state);
      set(count, { text: balls.length > 0 ? t("drawn", { count: balls.length }) : "" });
      set(goalName, { text: patternName(state.pattern, state.grid) });
      set(goalBadge, { hidden: state.pattern.type === "line" && stage_count === 1 });
      set(ties, { hidden: !state.avoiding_ties });
      set(byHand, { hidden: !state.real_cage });
      set(rehearsal, { hidden: !state.rehearsal });
    },
  };
}

/** @typedef {{ who: BingoWho, rank?: number, isNew: boolean }} Entry */

/** @type {(title: string, kind: string) => Part<{ count: number, entries: Entry[] }> & { turn(): void }} */
function roster(title, kind) {
  const [figure, names] = [h("b.figure"), h("ul.plain")];
  /** @returns {Part<Entry>} */
  function entry() {
    const [place, name] = [h("small"), h("span.clip")];
    const element = h("li", place, name);
    return {
      element,
      render({ who, rank, isNew }) {
        set(element, { "data-new": isNew });
        set(place, { hidden: !rank, text: rank && cardText("rank", { rank }) });
        set(name, { text: shortName(who) });
      },
    };
  }
  return {
    element: h("section.roster", { class: kind }, h("h2", title, figure), names),
    turn() {
      const isLast = names.scrollLeft + names.clientWidth >= names.scrollWidth - 1;
      names.scrollLeft = isLast ? 0 : names.scrollLeft + names.getBoundingClientRect().width;
    },
    render({ count, entries }) {
      set(names, { "data-few": entries.length <= 3 }).scrollLeft = 0;
      set(figure, { text: number(count) });
      keyed(names, entries, ({ who }) => who.card, entry);
    },
  };
}

/** @param {Room<BingoHall>} room @returns {Part<Hall>} */
export function standings(room) {
  const [reach, winners] = [roster(t("on_reach"), "reach"), roster(t("winners"), "won")];
  const [photo, left, next] = [h("img.photo", { alt: "" }), h("b"), h("span.clip")];
  const shelf = h("div.shelf", photo, h("p.grow", left, next));
  const deciders = h("p.deciders");
  const { wait_for_shout } = room.view.state;
  reach.element.append(wait_for_shout ? h("p.call-out", t("call_out")) : deciders);
  every(TURN_MS, room.signal, reach.turn);
  return {
    element: h("div.standings", reach.element, winners.element, shelf),
    render(state) {
      const { balls, prizes } = state;
      const isNew = (/** @type {{ draw: number }} */ { draw }) => draw === balls.length;
      const entries = state.reach.map((who) => ({ who, isNew: isNew(who) }));
      reach.render({ count: state.reach_count, entries });
      const chances = state.deciders.length;
      const signs = state.deciders.map((ball) => h("b.clip", sign(ball, state)));
      set(deciders, { hidden: chances === 0 }).replaceChildren(
        ...(chances > DECIDERS
          ? [t("decider_count", { count: chances })]
          : [t("deciders"), ...signs]),
      );

      const isWhole = state.winners.length >= state.winner_count;
      const newest = [...(isWhole ? state.winners : state.latest_winners)]
        .sort((a, b) => b.draw - a.draw || a.rank - b.rank)
        .slice(0, 12)
        .map((who) => ({ who, rank: who.rank, isNew: isNew(who) }));
      winners.render({ count: state.winner_count, entries: newest });

      set(shelf, { hidden: !prizes });
      if (!prizes) return;
      const coming = prizes.by === "rank" ? prizes.left[0] : undefined;
      const count = prizes.left_count;
      set(photo, { src: pictureAddress(room.code, coming?.photo) });
      set(left, { text: count > 0 ? t("prizes_left", { count }) : t("all_given") });
      set(next, { text: coming && t("next_prize", { prize: coming.name }) });
    },
  };
}
