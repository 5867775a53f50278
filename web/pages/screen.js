// The projector: the invitation before play, then the game above a strip with captions.

import { attend } from "../evening/screen.js";
import { win } from "../prizes/show/win.js";
import { about } from "../shared/about.js";
import { typedAddress } from "../shared/address.js";
import { dialog } from "../shared/dialog.js";
import { button, h, icon, iconButton, set } from "../shared/dom.js";
import { onKeys } from "../shared/keys.js";
import { frame } from "../shared/messages/local.js";
import { code, deadEnd, main, offeredToken } from "../shared/page.js";
import { qrCode } from "../shared/qr.js";
import { enter } from "../shared/room.js";
import { captions, loudspeaker, needsTap } from "../shared/sound.js";
import { load, save } from "../shared/store.js";
import { fingerprint, tools } from "../shared/tools.js";
import { lobby } from "./screen/lobby.js";
import { screen as t } from "./screen/messages/local.js";
import { showing, shown } from "./screen/showing.js";

const IDLE_MS = 3000;
const hostToken = load(`host.${code}`);
/** From the link that lets a screen on another computer play the music. */
const ownToken = offeredToken(`screen.${code}`);
save(`screen.${code}`, ownToken);

const invitation = lobby();
const title = h("h1.clip");
const game = h("span.clip");
const seal = h("span.figure");
const ended = h("span.badge.gold", t("ended"));
const address = h("b");
const qr = qrCode(t("qr"));
const joining = button([h("span", t("join_late"), address), qr.element], enlarge, "joining");

const { room, stage, mounted, troubles } = enter({
  surface: "screen",
  token: hostToken,
  render(view) {
    const instead = shown(view)?.type;
    document.body.classList.toggle("is-showing", Boolean(instead));
    document.body.classList.toggle("is-replay", instead === "replay");
    if (instead) showLobby(false);
    if (instead !== "replay") renderFrame(view);
    feature.render(view);
    if (instead !== "replay") winning.render(view);
  },
  rendered(surface, view) {
    const isLobby = surface.lobby?.(view) ?? false;
    showLobby(isLobby);
    document.body.classList.toggle("uninviting", surface.isUninviting ?? false);
    if (isLobby) invitation.render({ view, aside: surface.aside });
  },
  hidesGame: (view) => Boolean(shown(view)),
  gone: (refusal) => deadEnd(refusal.message),
});
const followEvening = attend(room, hostToken ?? ownToken);
const winning = win(room, () => mounted()?.candidates?.() ?? []);
const feature = showing(room, renderFrame);

/** @param {import("../api.js").View} view */
function renderFrame(view) {
  document.title = `${view.room.title ?? frame("enkai")} · ${t("screen")}`;
  set(title, { text: view.room.title ?? frame("enkai") });
  about(view.game).then((words) => set(game, { text: view.item?.title ?? words("name") }));
  set(seal, { text: frame("fingerprint", { fingerprint: fingerprint(view) }) });
  set(ended, { hidden: !view.closed || Boolean(view.showing) });
  set(address, { text: typedAddress(view.room.join) });
  set(joining, { hidden: view.room.entry_closed || view.room.alone });
  qr.render(view.room.join);
}

/** @param {boolean} isLobby */
function showLobby(isLobby) {
  document.body.classList.toggle("in-lobby", isLobby);
  set(invitation.element, { hidden: !isLobby });
  followEvening(isLobby);
}

/** For a latecomer at the back of the hall. */
function enlarge() {
  const { join } = room.view.room;
  const large = qrCode(t("qr"));
  large.render(join);
  const content = [h("div.enlarged", large.element), h("p.centre", typedAddress(join))];
  set(dialog(t("scan"), ...content).element, { "data-glance": true });
}

/** Safari before 16.4 has this only under a prefix. */
function toggleFullScreen() {
  const page = /** @type {HTMLElement & { webkitRequestFullscreen?(): void }} */ (
    document.documentElement
  );
  if (document.fullscreenElement) document.exitFullscreen();
  else (page.requestFullscreen ?? page.webkitRequestFullscreen)?.call(page);
}

const soundPrompt = h("button.gold.sound-prompt", icon("sound"), t("tap_for_sound"));
loudspeaker.addEventListener("change", () => set(soundPrompt, { hidden: !needsTap() }));

const controls = tools(room);
controls.append(iconButton("expand", t("full_screen"), toggleFullScreen));
onKeys(["f", "F"], room.signal, toggleFullScreen);

let idling = 0;
function stir() {
  document.body.classList.remove("idle");
  clearTimeout(idling);
  idling = setTimeout(() => document.body.classList.add("idle"), IDLE_MS);
}
addEventListener("pointermove", stir);
addEventListener("pointerdown", stir);
stir();

main.append(invitation.element, stage, feature.element, winning.element);
main.before(troubles, h("header", controls, soundPrompt));
main.after(
  h(
    "footer",
    h("div.lantern"),
    h("div.party", title, h("p.muted", game, seal, ended)),
    h("div.caption-box", captions),
    joining,
  ),
);
