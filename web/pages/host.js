// The host's console, on a laptop or a phone.

/** @import { View } from "../api.js" */
/** @import { Part } from "../shared/types.js" */
import { eveningConsole } from "../evening/console.js";
import { programme } from "../evening/messages/local.js";
import { unfoundedNotices } from "../prizes/ledger/corrections.js";
import { duePanel } from "../prizes/ledger/due.js";
import { tab as prizeText } from "../prizes/ledger/messages/local.js";
import { prizesPanel } from "../prizes/ledger/panel.js";
import { h, icon, set } from "../shared/dom.js";
import { frame } from "../shared/messages/local.js";
import { code, deadEnd, main, offeredToken } from "../shared/page.js";
import { forget, remember } from "../shared/recent.js";
import { enter } from "../shared/room.js";
import { captions } from "../shared/sound.js";
import { tabs } from "../shared/tabs.js";
import { report } from "../shared/toast.js";
import { tools } from "../shared/tools.js";
import { addressNotice, checkButton } from "../venue/console.js";
import { tunnelLimitNotice } from "../venue/tunnel.js";
import { appeals } from "./host/appeals.js";
import { gamePanel } from "./host/game.js";
import { guestsPanel } from "./host/guests.js";
import { invitePanel, pickAddress, screenLink } from "./host/invite.js";
import { host as t } from "./host/messages/local.js";
import { partyPanel } from "./host/party.js";
import { rehearsalNotice } from "./host/rehearsal.js";
import { showingNotice } from "./host/showing.js";

/** @param {string} token */
function run(token) {
  const title = h("h1.clip");
  const count = h("span.badge.figure");
  const { room, stage, troubles } = enter({
    surface: "host",
    token,
    render(view) {
      if (view.room.alone) return location.replace(`/play/${code}#${token}`);
      document.title = `${view.room.title ?? frame("enkai")} · ${t("console")}`;
      set(title, { text: view.room.title ?? frame("enkai") });
      set(count, { text: (view.crowd?.phones ?? 0) + (view.crowd?.paper ?? 0) });
      for (const part of [...parts, check]) part.render(view);
      showDue(view);
      // Nobody should play a game that the hall cannot see.
      set(stage, { hidden: view.showing?.type === "item" });
      remember("host", view, token);
    },
    rendered(surface, view) {
      givesPrizes = surface.givesPrizes === true;
      showDue(view);
    },
    gone(refusal) {
      forget("host", code, token);
      deadEnd(refusal.message, refusal.status !== 404 && h("p", t("link_hint")));
    },
  });
  const check = checkButton(room, () => pickAddress(room).catch(report));
  const evening = eveningConsole(room, {
    openScreen: () => screenLink("small"),
    checkConnection: () => set(check.element, { class: "small" }),
  });
  const [due, dueInTab] = [duePanel(room), duePanel(room)];
  let givesPrizes = false;
  /** A game that gives prizes itself is out of sight only on another tab. @param {View} view */
  function showDue({ ledger, closed }) {
    const isInGame = givesPrizes && !closed;
    due.render(isInGame ? null : ledger?.due);
    dueInTab.render(isInGame ? ledger?.due : null);
  }
  const panels = tabs(t("console"), [
    [[icon("die"), t("tab_game")], gamePanel(room, stage)],
    [[icon("clock"), programme("title")], evening.panel],
    [[icon("people"), t("tab_guests"), count], guestsPanel(room)],
    [[icon("gift"), prizeText("name")], prizesPanel(room, dueInTab.element)],
    [[icon("qr"), t("tab_invite")], invitePanel(room, token)],
    [[icon("lantern"), t("tab_party")], partyPanel(room, token)],
  ]);
  const requests = appeals(room);
  const notice = showingNotice(room);
  /** @type {Part<View>[]} */
  const parts = [
    rehearsalNotice(room),
    addressNotice(),
    tunnelLimitNotice(),
    requests,
    evening.bar,
    notice,
    unfoundedNotices(room),
    panels,
  ];
  const home = h("a.lantern", { href: "/", "aria-label": frame("home") });
  const heading = h("div.grow.heading", title, h("span.badge", code));
  main.before(
    h("header.bar", home, heading, panels.nav, screenLink("small"), tools(room)),
    troubles,
  );
  main.append(...parts.map(({ element }) => element), captions);
  panels.element.before(due.element);
}

const token = offeredToken(`host.${code}`);
if (token) run(token);
else
  deadEnd(
    t("no_link"),
    h("p", t("link_hint")),
    h("a.button.primary", { href: `/j/${code}` }, t("join_instead")),
  );
