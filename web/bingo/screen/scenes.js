// What the host can put on the screen in place of the cage: the table, one card, the prizes.

/** @import { BingoAwarded, BingoHall, BingoOffer } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
/** @import { Hall, Page } from "../types.js" */
import { prizePhoto } from "../../prizes/picture.js";
import { h, set } from "../../shared/dom.js";
import { feed } from "../../shared/feed.js";
import { cardLabel, nameOf, shortName } from "../holders.js";
import { card as cardText } from "../messages/local.js";
import { fit } from "../names.js";
import { latestBall, recentBalls } from "../parts/ball.js";
import { checkedCard } from "../parts/status.js";
import { table } from "../parts/table.js";
import { every } from "./every.js";
import { hall as t } from "./messages/local.js";

const ROWS = 10;
/** Earlier winners make way for those who are still in the race. */
const WINNERS_KEPT = 3;
const TILES = 10;
const TURN_MS = 8000;

/** @param {Room<BingoHall>} room @returns {Part<Hall> & { roll(): void }} */
export function tableScene(room) {
  const [rows, latest, recent] = [table(room.view.state.grid), latestBall(), recentBalls(3)];
  const count = h("p.display");
  const ask = feed(room, (/** @type {Page<"cards">} */ page) => rows.render(page.cards));
  const side = h("div.stack", count, latest.element, recent.element);
  return {
    element: h("div.table-scene", side, rows.element),
    roll: latest.roll,
    render(state) {
      latest.render(state);
      recent.render(state);
      set(count, { text: t("drawn", { count: state.balls.length }) });
      const offset = Math.max(
        0,
        Math.min(state.winner_count - WINNERS_KEPT, state.card_count - ROWS),
      );
      ask({ type: "cards", only: "in_play", offset, limit: ROWS }, state.revision);
    },
  };
}

/** @returns {Part<Hall>} */
export function cardScene() {
  const [checked, name] = [checkedCard(), h("h2")];
  checked.element.lastElementChild?.prepend(name);
  return {
    element: h("div.card-scene", checked.element),
    render(state) {
      if (!state.shown) return;
      const text = `${cardLabel(state.shown.card)} ${nameOf(state.shown)}`.trim();
      set(name, { text, "--fit": Math.min(4, fit(text, 26, 10)) });
      checked.render({ row: state.shown, state });
    },
  };
}

/** What is left and who won what. A long list turns its own pages. @param {Room} room @returns {Part<Hall>} */
export function prizesScene(room) {
  const [title, folio, tiles] = [h("h2"), h("span.muted.figure"), h("ul.plain")];
  const element = h("div.prizes-scene", h("div.row", title, folio), tiles);
  /** @type {Omit<Page<"prizes">, "type">} */
  let shelf = { prizes: [], awards: [] };
  let turns = 0;

  /** @type {(prize: BingoOffer, awards: BingoAwarded[]) => HTMLElement} */
  function tile({ id, name, photo, left }, awards) {
    const winners = awards.filter(({ prize, withdrawn }) => prize === id && !withdrawn);
    const others = winners.length > 3 ? [t("and_more", { count: winners.length - 2 })] : [];
    const names = [...winners.slice(0, others[0] ? 2 : 3).map(shortName), ...others];
    return h(
      "li",
      { "data-gone": left === 0 },
      prizePhoto(room.code, photo),
      left > 0 && h("span.badge.red", cardText("left", { count: left })),
      h("b", { "--fit": Math.min(1.4, fit(name, 11, 3.4)) }, name),
      ...names.map((name) => h("span.clip.winner", name)),
    );
  }

  function show() {
    const { prizes, awards } = shelf;
    const pages = Math.max(1, Math.ceil(prizes.length / TILES));
    const page = turns % pages;
    const some = prizes.slice(page * TILES, (page + 1) * TILES);
    set(folio, { text: pages > 1 ? `${page + 1} / ${pages}` : "" });
    set(tiles, { "--columns": some.length > 4 ? Math.ceil(some.length / 2) : some.length });
    tiles.replaceChildren(...some.map((prize) => tile(prize, awards)));
  }

  every(TURN_MS, room.signal, () => {
    if (element.hidden || shelf.prizes.length <= TILES) return;
    turns += 1;
    show();
  });
  const ask = feed(room, (/** @type {Page<"prizes">} */ page) => {
    shelf = page;
    show();
  });

  return {
    element,
    render({ prizes, revision }) {
      const count = prizes?.left_count;
      set(title, {
        text: count ? t("prizes_left", { count }) : t(prizes ? "all_given" : "no_prizes"),
      });
      ask({ type: "prizes" }, revision);
    },
  };
}
