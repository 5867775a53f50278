// Past hands, a page at a time, and their download.

/** @import { PokerBoutView, PokerHandView, PokerMove, PokerPage, PokerPastHand } from "../api.js" */
/** @import { PokerRoom, State } from "./play.js" */
import { dialog } from "../shared/dialog.js";
import { button, h, keyed, set } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { feed } from "../shared/feed.js";
import { gameReplaced } from "../shared/passing.js";
import { signed } from "../shared/table/chips.js";
import { seatName } from "../shared/table/names.js";
import { report } from "../shared/toast.js";
import { across, stillCards } from "./cards.js";
import { gainOf } from "./duel/verdict.js";
import { play, history as t } from "./messages/local.js";
import { moveName, results } from "./table/story.js";
import { describe, drawName } from "./words.js";

/** @typedef {[number: number, draw: () => HTMLElement]} Past */

/** @type {(state: State, page: PokerPage) => Past[]} */
function handsOn(state, page) {
  if (page.type === "duel_hands") return page.hands.map((it) => [it.number, () => pastBout(it)]);
  if (page.type !== "table_hands") return [];
  return page.hands.map((it) => [it.deal.number, () => pastHand(state, it)]);
}

/** Opens the list, and gives what brings it up to date while it is open. @param {PokerRoom} room */
export function showHistory(room) {
  /** @type {Map<Past[0], Past[1]>} */
  const known = new Map();
  const oldest = () => Math.min(...known.keys());
  const list = h("div.past-hands");
  const older = button(t("older"), () => askOlder({ type: "hands", before: oldest() }));
  const empty = h("p.muted", { hidden: true }, t("none"));
  const [askNewest, askOlder] = [feed(room, add), feed(room, add)];

  /** @param {PokerPage} page */
  function add(page) {
    for (const hand of handsOn(room.view.state, page)) known.set(...hand);
    keyed(
      list,
      [...known].sort(([a], [b]) => b - a),
      // The close shows everybody's cards.
      ([number]) => `${number} ${room.view.closed}`,
      ([, draw]) => ({ element: draw(), render() {} }),
    );
    set(older, { hidden: known.size === 0 || oldest() <= 1 });
    set(empty, { hidden: known.size > 0 });
  }

  const isTable = room.view.state.play.type === "table";
  const note = room.view.closed ? downloadButton(room) : h("p.muted", t("disclosure"));
  const content = [isTable && note, empty, list, set(older, { hidden: true })];
  dialog(play("history"), ...content).closeWhen(gameReplaced(room));
  const refresh = () => list.isConnected && askNewest({ type: "hands" }, room.view.revision);
  refresh();
  return refresh;
}

/** @type {(number: number, summary: string, ...content: (HTMLElement | false)[]) => HTMLElement} */
const entry = (number, summary, ...content) =>
  h("details", h("summary", h("span.figure", `#${number} `), summary), h("div.stack", ...content));

/** @type {(heading: string, hand: PokerHandView | null, note: string) => HTMLElement} */
function holding(heading, hand, note) {
  const cards = across(0, 0, hand).flatMap((slot) => slot.card ?? []);
  const words = [hand && describe(hand).name, note].filter(Boolean).join(" · ");
  return h(
    "div.spread",
    h("p.grow", h("b", heading), h("br"), h("small.muted", words)),
    stillCards(cards, hand?.counting),
  );
}

/** @param {PokerBoutView} bout */
function pastBout({ number, bet, hand, showdown }) {
  if (!hand || !showdown) return entry(number, "");
  return entry(
    number,
    t("bout", { bet, gain: signed(gainOf(showdown.verdict)) }),
    holding(t("player"), hand, drawName(showdown.drew)),
    holding(play("house"), showdown.house, drawName(showdown.house_drew)),
  );
}

/** @type {(state: State, hand: PokerPastHand) => HTMLElement} */
function pastHand(state, { deal, first_round, second_round }) {
  /** @type {(heading: string, moves: PokerMove[]) => HTMLElement | false} */
  const round = (heading, moves) =>
    moves.length > 0 &&
    h(
      "div",
      h("h3", heading),
      h(
        "ol.moves",
        ...moves.map((move) => h("li", `${seatName(state, move.seat)}: ${moveName(move)}`)),
      ),
    );
  const players = deal.players.map(({ seat, stack, starting_stack, hand, drew, folded }) => {
    const notes = [drew !== null && drawName(drew), folded && play("folded")];
    const heading = `${seatName(state, seat)} ${signed(stack - starting_stack)}`;
    return holding(heading, hand, notes.filter(Boolean).join(" · "));
  });
  return entry(
    deal.number,
    results(state, deal).join(" / "),
    ...players,
    round(play("first_round"), first_round),
    round(play("second_round"), second_round),
  );
}

/** @param {PokerRoom} room */
export const downloadButton = (room) => button(t("download"), () => saveHands(room).catch(report));

/** @param {PokerRoom} room */
async function saveHands(room) {
  const { state, number } = room.view;
  const names = state.seats.map((_, seat) => [...seatName(state, seat)].slice(0, 80).join(""));
  const pages = [];
  for (let after = /** @type {number | null} */ (0); after !== null; ) {
    /** @type {Extract<PokerPage, { type: "phh" }>} */
    const page = await room.query({ type: "phh", after, names });
    pages.push(page.text);
    after = page.next;
  }
  download(new Blob(pages, { type: "application/toml" }), `poker-${room.code}-${number}.phhs`);
}
