// A page's hold on its room: the latest view, commands, and the notices of trouble.

/** @import { Timing, View } from "../api.js" */
/** @import { Refusal } from "./api.js" */
/** @import { Room, Surface, SurfaceName, Typed } from "./types.js" */
import { insist, randomHex, request } from "./api.js";
import { stayAwake } from "./awake.js";
import { connect } from "./connection.js";
import { closePassedDialogs } from "./dialog.js";
import { h, set } from "./dom.js";
import { followLook } from "./look.js";
import { frame as t } from "./messages/local.js";
import { code } from "./page.js";
import { guardPresses, holdPress, once } from "./press.js";
import { stage } from "./stage.js";
import { report, toast } from "./toast.js";

/**
 * @param {object} page
 * @param {SurfaceName} page.surface
 * @param {string | undefined} page.token the screen looks without it, and sends with it
 * @param {(view: View) => void} page.render
 * @param {(surface: Surface, view: View) => void} [page.rendered] after the game has rendered
 * @param {(view: View) => boolean} [page.hidesGame] while the page shows something else
 * @param {(refusal: Refusal) => void} page.gone
 */
export function enter({ surface, token, render, rendered, hidesGame, gone }) {
  const life = new AbortController();
  const offline = h("p.trouble", { hidden: true }, t("offline"));
  if (surface === "guest") offline.append(h("br"), h("small", t("offline_for_long")));
  const unstored = h("p.trouble", { hidden: true }, t("unstored"));
  const held = h("p.trouble", { hidden: true }, t("awaits_host"));
  const viewerToken = surface === "screen" ? undefined : token;
  /** @type {View} */
  let latest;

  /** @type {Room} */
  const room = {
    code,
    surface,
    isHost: surface !== "guest" && token !== undefined,
    signal: life.signal,
    get view() {
      return latest;
    },
    now: () => connection.now(),
    request: (path, options) => {
      const isSafeToRepeat = !options?.body && !options?.method;
      const all = { token, game: latest?.game, ...options };
      return (isSafeToRepeat ? insist : request)(`/rooms/${code}${path}`, all);
    },
    query: (body) =>
      insist(`/rooms/${code}/queries`, { body, token: viewerToken, game: latest?.game }),
    async send(command) {
      const game = String(command.game ?? latest.game);
      const body = { id: randomHex(), ...command };
      await holdPress(insist(`/rooms/${code}/commands`, { body, token, game }));
      connection.refresh();
    },
    act: (command) =>
      once(JSON.stringify(command), () => room.send(command)).catch((error) => {
        report(error);
        return false;
      }),
    step: (command) => room.act({ turn: latest.turn, ...command }),
    sendStep: (command) => room.send({ turn: latest.turn, ...command }),
  };

  guardPresses(() => `${latest?.number} ${latest?.turn}`);
  /** A look's pictures wait until the game works. */
  let hasRendered = false;
  const game = stage(room, (surface, view) => {
    hasRendered = true;
    followLook(view.room);
    rendered?.(surface, view);
  });
  const connection = connect(code, viewerToken, {
    view(view) {
      latest = view;
      set(unstored, { hidden: !(view.you.role === "host" && view.you.store_failed) });
      set(held, { hidden: !view.awaits_host });
      stayAwake(surface === "screen" || !view.closed);
      followLook(view.room, hasRendered || Boolean(view.showing));
      render(view);
      if (hidesGame?.(view)) game.clear();
      else game.show(view);
      closePassedDialogs();
    },
    frame(frame) {
      const { turn = null, clock = null } = /** @type {Typed & Timing} */ (frame);
      latest = { ...latest, turn, clock };
      game.show(frame);
      closePassedDialogs();
    },
    status: (isOnline) => set(offline, { hidden: isOnline }),
    gone(refusal) {
      life.abort();
      stayAwake(false);
      gone(refusal);
    },
  });
  /** A link that is followed while offline ends on the browser's error page. @param {Event} click */
  function stayIfOffline(click) {
    const isLink = click.target instanceof Element && click.target.closest("a[href^='/']");
    if (!isLink || offline.hidden) return;
    click.preventDefault();
    toast(t("unreachable"), "error");
  }
  addEventListener("click", stayIfOffline, { signal: life.signal });

  return {
    room,
    stage: game.element,
    mounted: game.surface,
    troubles: h("div.troubles", { role: "alert" }, offline, unstored, held),
  };
}
