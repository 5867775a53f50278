// The planner: when the first and the last prize will go, and how likely ties are.

/** @import { BingoHall, Plan } from "../../api.js" */
/** @import { Room } from "../../shared/types.js" */
/** @import { Page } from "../types.js" */
import { definitions } from "../../shared/about.js";
import { request } from "../../shared/api.js";
import { dialog, form } from "../../shared/dialog.js";
import { h, set, svg } from "../../shared/dom.js";
import { integer, select, toggle } from "../../shared/fields.js";
import { load } from "../../shared/store.js";
import { report } from "../../shared/toast.js";
import { options as optionText } from "../messages/local.js";
import { patternName } from "../names.js";
import { planner as t } from "./messages/local.js";
import { SECONDS_A_DRAW } from "./pace.js";

const MAX_GUESTS = 20_000;
const [WIDTH, HEIGHT, MARGIN] = [440, 150, 16];

const percent = (/** @type {number} */ chance) => `${Math.round(100 * chance)}%`;
const minutes = (/** @type {number} */ seconds) => Math.round(seconds / 6) / 10;

/** The chance of each draw, as bars over both balls and minutes. @type {(plan: Plan, seconds: number) => SVGElement} */
function chart({ first_win, last_prize }, seconds) {
  const draws = Math.min(last_prize.by_draw.length, 5 * Math.ceil((last_prize.p95 + 4) / 5));
  const series = [first_win, last_prize].map(({ by_draw }) =>
    by_draw.slice(0, draws).map((sum, index) => sum - (by_draw[index - 1] ?? 0)),
  );
  const [step, tallest] = [WIDTH / draws, Math.max(...series.flat())];
  const x = (/** @type {number} */ draw) => (draw - 0.5) * step;
  const bars = series.map((chances) =>
    chances
      .map(
        (chance, index) => `M${index * step} 0v${(-HEIGHT * chance) / tallest}h${0.85 * step}V0z`,
      )
      .join(""),
  );
  /** @type {(draw: number, y: number, text: string | number, kind?: string) => SVGElement} */
  const label = (draw, y, text, kind) => svg("text", { x: x(draw), y, class: kind }, text);
  const every = 5 * Math.ceil(draws / 45);
  const ticks = Array.from(
    { length: Math.floor(draws / every) },
    (_, index) => (index + 1) * every,
  );
  return svg(
    "svg.chart",
    {
      viewBox: `${-3 * MARGIN} ${-HEIGHT - 3 * MARGIN} ${WIDTH + 4 * MARGIN} ${HEIGHT + 6 * MARGIN}`,
      role: "img",
      "aria-label": t("chart"),
    },
    svg("path.first", { d: bars[0] }),
    svg("path.last", { d: bars[1] }),
    svg("path.axis", { d: `M0 0H${WIDTH}` }),
    label(first_win.mean, -HEIGHT - 8, `${t("first_win")} ▾`, "first"),
    label(last_prize.mean, -HEIGHT - 28, `${t("last_prize")} ▾`, "last"),
    ...ticks.flatMap((draw) => [label(draw, 20, draw), label(draw, 40, minutes(draw * seconds))]),
    ...[t("balls"), t("minutes")].map((unit, index) =>
      svg("text.unit", { x: -3 * MARGIN, y: 20 + 20 * index }, unit),
    ),
  );
}

/** @type {(plan: Plan, seconds: number) => Node[]} */
function findings(plan, seconds) {
  const at = (/** @type {number} */ draw) =>
    t("at", { draw: Math.round(draw), minutes: minutes(draw * seconds) });
  return [
    chart(plan, seconds),
    definitions([
      [t("first_win"), at(plan.first_win.mean)],
      [t("last_prize"), at(plan.last_prize.mean)],
      [t("at_latest"), at(plan.last_prize.p95)],
      [t("any_tie"), percent(plan.any_tie)],
      [t("last_tie"), percent(plan.tie_for_last_prize)],
    ]),
    h("small.muted", t("method", { games: plan.games })),
  ];
}

/** @param {Room<BingoHall>} room */
export async function openPlanner(room) {
  const setup = await /** @type {Promise<Page<"setup">>} */ (room.query({ type: "setup" })).catch(
    report,
  );
  if (!setup) return;
  const { format, size, free_centre, cards_each, stages = [] } = setup.options;
  const { crowd, state } = room.view;
  const expected = (crowd?.phones ?? 0) + (crowd?.paper ?? 0) + (crowd?.listed ?? 0) || 100;
  const guests = integer(t("guests"), expected, { min: 1, max: MAX_GUESTS });
  const prizes = integer(t("prizes"), state.prizes?.left_count || Math.min(10, expected), {
    min: 1,
    max: MAX_GUESTS,
  });
  const seconds = integer(t("seconds"), SECONDS_A_DRAW, { min: 1, max: 600 });
  const avoidTies = toggle(optionText("avoid_ties"), state.avoiding_ties);
  const names = stages.map((stage) => patternName(stage, state.grid));
  const stage = select(
    optionText("stages"),
    String(state.stage),
    Object.fromEntries(names.entries()),
  );
  set(stage.element, { hidden: stages.length < 2 });
  const result = h("div.stack", { "aria-live": "polite" });

  async function submit() {
    const pattern = stages[Number(stage.read())];
    const variant = { format, words: state.grid.words, size, free_centre, cards_each, pattern };
    const body = {
      variant,
      guests: guests.read(),
      prizes: prizes.read(),
      avoid_ties: avoidTies.read(),
    };
    // The host's token takes the request past those of visitors.
    const token = load(`host.${room.code}`);
    result.replaceChildren();
    /** @type {Plan} */
    const plan = await request("/bingo/plan", { body, token, game: "bingo" });
    result.replaceChildren(...findings(plan, seconds.read()));
  }

  const fields = h("div.plan-fields", guests.element, prizes.element, seconds.element);
  const go = h("button.primary", t("calculate"));
  dialog(
    t("title"),
    form(submit, [fields, stage.element, h("div.spread", avoidTies.element, go)], false),
    result,
  );
  go.click();
}
