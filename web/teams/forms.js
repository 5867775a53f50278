// The host's forms for teams: forming them, adding points, and giving one a prize.

/** @import { History, PartyPrizes, TeamsBy } from "../api.js" */
/** @import { Room } from "../shared/types.js" */
import { give } from "../prizes/ledger/by-hand.js";
import { Refusal } from "../shared/api.js";
import { ask } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { edit } from "../shared/edit.js";
import { choice, group, labelled, select, text, when } from "../shared/fields.js";
import { frame } from "../shared/messages/local.js";
import { toast } from "../shared/toast.js";
import { loadTeams, teamNames } from "./field.js";
import { teams as t } from "./messages/local.js";

/** @param {{ by: TeamsBy | "off", names: string[] }} inForce */
function teamsField({ by, names }) {
  const way = choice(t("by"), by, {
    group: [t("group"), t("group_hint")],
    choice: [t("choice"), t("choice_hint")],
    lot: [t("lot"), t("lot_hint")],
    off: [t("off")],
  });
  const typed = h("textarea", { rows: 4 }, names.join("\n") || t("usual_names"));
  const read = () => typed.value.split("\n").filter((line) => line.trim());
  const isNamed = () => way.read() === "choice" || way.read() === "lot";
  const { element } = group({
    way,
    names: when(isNamed, { element: labelled(t("names"), typed), read }),
  });
  if (by !== "off") element.append(h("p.notice", t("afresh")));
  return {
    element,
    read: () => ({ by: way.read() === "off" ? null : way.read(), names: isNamed() ? read() : [] }),
  };
}

/** @param {Room} room */
export const setUpTeams = (room) =>
  edit({
    title: t("set_up"),
    async load() {
      const names = (await loadTeams(room)).map(({ name }) => name);
      return { inForce: { by: room.view.room.teams ?? /** @type {const} */ ("off"), names } };
    },
    field: teamsField,
    yes: frame("save"),
    save: (teams) => room.send({ type: "set_teams", ...teams }),
  });

/** @param {Room} room */
export async function addPoints(room) {
  const team = select(t("team"), "", teamNames(await loadTeams(room)));
  const points = text(t("points"), "1", { required: true, hint: t("points_hint") });
  const reason = text(t("reason"), "", { required: true });
  function submit() {
    const amount = Number(points.read().normalize("NFKC").replace(/[−ー]/, "-"));
    if (!Number.isInteger(amount)) throw new Refusal("bad_points", t("bad_points"));
    const given = { team: Number(team.read()), points: amount, reason: reason.read() };
    return room.send({ type: "add_points", ...given });
  }
  const content = [team, points, reason].map(({ element }) => element);
  return ask({ title: t("add_points"), content, yes: t("add_points"), submit });
}

/** @param {Room} room */
export async function givePrize(room) {
  /** @type {[History, PartyPrizes]} */
  const [{ teams }, { prizes }] = await Promise.all([
    room.request("/games"),
    room.request("/prizes"),
  ]);
  const left = prizes.filter(({ left }) => left > 0);
  if (left.length === 0 || teams.length === 0) return toast(t("no_prizes"));
  const names = teamNames(teams);
  const team = select(t("team"), String(teams[0].team), names);
  const prize = select(t("prize"), "", Object.fromEntries(left.map(({ id, name }) => [id, name])));
  function submit() {
    const chosen = { team: Number(team.read()), prize: Number(prize.read()) };
    return give(room, { type: "give_team_prize", ...chosen }, names[chosen.team]);
  }
  const content = [team.element, prize.element];
  return ask({ title: t("give_prize"), content, yes: t("give"), submit });
}
