// The home page: host a party, play alone, carry on, or join by a room's code.

/** @import { Game } from "../shared/picker.js" */
/** @import { Visit } from "../shared/recent.js" */
import { emblem } from "../shared/about.js";
import { Refusal, request } from "../shared/api.js";
import { form } from "../shared/dialog.js";
import { button, h, icon } from "../shared/dom.js";
import { select, text } from "../shared/fields.js";
import { deadEnd, main, offeredToken } from "../shared/page.js";
import { games, gameTile } from "../shared/picker.js";
import { forget, visits } from "../shared/recent.js";
import { reload } from "../shared/reload.js";
import { roomCodeForm } from "../shared/room-code.js";
import { save } from "../shared/store.js";
import { explain, report } from "../shared/toast.js";
import { tools } from "../shared/tools.js";
import { home as t } from "./messages/local.js";

const RECENT = 4;
const operator = offeredToken("operator");
save("operator", operator);

/** @param {"host" | "play"} page @param {{ game: string, title?: string }} party */
async function create(page, party) {
  const body = { ...party, alone: page === "play" };
  /** @type {{ code: string, token: string }} */
  const { code, token } = await request("/rooms", { body, token: operator, game: party.game });
  save(`host.${code}`, token);
  location.assign(`/${page}/${code}`);
}

/** Whether a room is still there. One that has been deleted is forgotten. @param {Visit} visit */
const exists = ({ page, code }) =>
  request(`/rooms/${code}/games`).then(
    () => true,
    (error) => !(error instanceof Refusal && error.status === 404) || Boolean(forget(page, code)),
  );

/** @param {Game[]} all */
function hosting(all) {
  const title = text(t("title"), "", { placeholder: t("title_example") });
  const names = Object.fromEntries(all.map((game) => [game.name, game.t("name")]));
  const first = select(t("first_game"), all[0]?.name, names, t("first_game_hint"));
  const submit = () => create("host", { game: first.read(), title: title.read() });
  const openFile = async () => (await import("../evening/file.js")).openFile(operator);
  // Folded on a phone, so that both choices are in sight.
  const extras = h(
    "details",
    { open: matchMedia("(min-width: 50rem)").matches },
    h("summary", t("extras")),
    h("div.stack", title.element, first.element),
  );
  return h(
    "section.panel.stack",
    h("h2", icon("lantern"), t("host")),
    h("p.muted", t("host_text")),
    form(submit, [extras], h("button.primary.big", t("host"))),
    button(t("open_file"), openFile, "quiet small"),
  );
}

/** @param {Game[]} all @param {Visit[]} known */
function playing(all, known) {
  /** @param {Game} game */
  const tile = (game) => {
    const begun = known.find((visit) => visit.page === "play" && visit.game === game.name);
    const open = () =>
      begun
        ? location.assign(`/play/${begun.code}`)
        : create("play", { game: game.name }).catch(report);
    return gameTile(game, open, begun?.closed === false ? t("resume") : undefined);
  };
  return h(
    "section.panel.stack",
    h("h2", icon("die"), t("alone")),
    h("p.muted", t("alone_text")),
    h("div.tiles", ...all.filter(({ offers }) => offers.includes("alone")).map(tile)),
  );
}

/** @param {Visit[]} parties */
function resuming(parties) {
  /** @param {Visit} visit */
  const link = ({ page, code, title, rehearsal, game }) =>
    h(
      "a.button.visit",
      { href: `/${page}/${code}` },
      emblem(game),
      h(
        "span.grow",
        h("bdi.clip", title ?? t("untitled")),
        rehearsal
          ? h("small", h("span.badge.gold", t("rehearsal", { code })))
          : h("small.muted", t(page === "j" ? "as_guest" : "as_host", { code })),
      ),
      icon("next"),
    );
  return h(
    "section.resume.stack",
    h("h2", t("back_to_party")),
    h("div.visits", ...parties.map(link)),
  );
}

async function show() {
  const [all] = await Promise.all([games(), ...visits().map(exists)]);
  const parties = visits()
    .filter(({ page }) => page !== "play")
    .slice(0, RECENT);
  main.before(
    h(
      "header.hero",
      h("h1", h("span", { lang: "ja" }, "宴会"), h("small", "Enkai")),
      h("p.muted", t("tagline")),
    ),
  );
  main.append(
    parties.length ? resuming(parties) : "",
    hosting(all),
    playing(all, visits()),
    h("section.by-code", roomCodeForm(t("room_code"), h("button", t("join")))),
  );
  main.after(
    h("footer.spread", operator ? h("a", { href: "/operator" }, t("stored")) : h("span"), tools()),
  );
}

// A page that the back button brings from the cache would offer stale choices.
addEventListener("pageshow", ({ persisted }) => persisted && reload());
show().catch((error) => deadEnd(explain(error)));
