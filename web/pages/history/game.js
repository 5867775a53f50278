// One game in the history: its result, and the ways to look into it.

/** @import { GameSummary, History, Replay, Verdict, View } from "../../api.js" */
/** @import { Room } from "../../shared/types.js" */
import { about, emblem, optionsOf } from "../../shared/about.js";
import { randomHex } from "../../shared/api.js";
import { dialog } from "../../shared/dialog.js";
import { button, h, icon, set } from "../../shared/dom.js";
import { download } from "../../shared/download.js";
import { frame, refusals } from "../../shared/messages/local.js";
import { language, number } from "../../shared/messages.js";
import { seals } from "../../shared/recent.js";
import { report } from "../../shared/toast.js";
import { fingerprint } from "../../shared/tools.js";
import { history as t } from "./messages/local.js";
import { isViewer, playerName, shortRanking } from "./places.js";
import { transport } from "./transport.js";

/** @typedef {{ view: View, history: History, request: Room["request"] }} Evening */

const clockTime = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @type {(evening: Evening, game: GameSummary) => Promise<HTMLElement>} */
export async function gameCard(evening, game) {
  const { view, history } = evening;
  const places = game.closed?.places ?? [];
  // A score that only says who won or got a line is no news beside the rank.
  const hasScores = places.some(({ score }) => score < 0 || score > 8);
  const { botName } = await optionsOf(game.game);
  const lines = places.map(({ player, rank, score }) => {
    const isYou = isViewer(player, view.you);
    const name =
      isYou && view.room.alone ? t("you") : playerName(history, player, { botName, game });
    return { rank, name, isYou, figure: hasScores ? number(score) : "" };
  });
  const title = t("game", { number: game.number, game: (await about(game.game))("name") });
  const details = h(
    "p.details.row.muted.figure",
    badge(view, game),
    h("span", clockTime.format(game.opened_at)),
    h("span", frame("fingerprint", { fingerprint: fingerprint(game) })),
  );
  return h(
    "article.panel.stack",
    { "aria-label": title },
    h("div.intro", emblem(game.game), h("div.grow", h("h3", title), details)),
    lines.length > 0 && shortRanking(lines, 3),
    game.closed ? actions(evening, game) : h("p.muted", t("open_hint")),
  );
}

/** @type {(view: View, game: GameSummary) => HTMLElement} */
function badge({ room }, { closed, unplayed }) {
  if (!closed) return h("span.badge.green", t("open"));
  if (unplayed) return h("span.badge", t("unplayed"));
  if (closed.finished) return h("span.badge", t("finished"));
  if (closed.places.length === 0) return h("span.badge", t("abandoned"));
  return h("span.badge", t(room.alone ? "ended_alone" : "ended"));
}

/** @type {(evening: Evening, game: GameSummary) => HTMLElement} */
function actions(evening, game) {
  const { room, you } = evening.view;
  const verdict = h("div", { role: "status" });
  /** @type {(name: string, label: string, run: () => Promise<unknown>) => HTMLElement} */
  const action = (name, label, run) =>
    button([icon(name), label], () => run().catch(report), "small");
  const belongs = you.role !== "public";
  const controls = h(
    "div.row.ways",
    belongs &&
      action("check", t("check"), async () => verdict.replaceChildren(await check(evening, game))),
    h(
      "a.button.small",
      { href: `/screen/${room.code}?replay=${game.number}` },
      icon("play"),
      t("replay"),
    ),
    you.role === "host" &&
      !room.alone &&
      action("screen", t("replay_on_screen"), () => remote(evening, game)),
    belongs && action("paper", t("download"), () => saveRecord(evening, game)),
  );
  return h("div", controls, verdict);
}

/** @type {(evening: Evening, game: GameSummary) => Promise<HTMLElement>} */
async function check({ view, request }, game) {
  /** @type {Verdict} */
  const { checked, flaw } = await request(`/games/${game.number}/verdict`);
  const seen = seals(view.room.code)[game.number];
  const isReplaced = seen !== undefined && seen !== game.commitment;
  let words = `${t("holds", { count: checked })} ${seen ? t("same_seal") : ""}`;
  if (flaw) words = refusals(/** @type {never} */ (flaw.code), flaw);
  if (isReplaced) words = t("other_seal", { fingerprint: fingerprint({ commitment: seen }) });
  const isFlawed = Boolean(flaw) || isReplaced;
  return set(h("p.verdict.notice", icon(isFlawed ? "close" : "check"), words), {
    "data-flawed": isFlawed,
  });
}

/** @type {(evening: Evening, game: GameSummary) => Promise<void>} */
async function saveRecord({ view, request }, { number, game }) {
  const file = await request(`/games/${number}/record`, { isFile: true });
  download(/** @type {Blob} */ (file), `enkai-${view.room.code}-${number}-${game}.json`);
}

/** Steps the room's screen through a game from here. @type {(evening: Evening, game: GameSummary) => Promise<void>} */
async function remote({ request }, { number }) {
  /** @type {Replay} */
  const { total } = await request(`/games/${number}/replay?limit=0`);
  const life = new AbortController();
  /** One after another, so that the screen ends on the last. @type {Promise<unknown>} */
  let sent = Promise.resolve();
  /** @param {View["showing"]} showing */
  function show(showing) {
    const body = { id: randomHex(), type: "show", showing };
    sent = sent.then(() => request("/commands", { body })).catch(report);
  }
  /** @param {number} step */
  function seek(step) {
    controls.render({ step, total });
    show({ type: "replay", number, step });
  }
  const controls = transport(seek, life.signal);
  seek(0);
  await dialog(t("replay_of", { number }), controls.element).closed;
  life.abort();
  show(null);
}
