// What the screen shows in place of the game: the finale, a slide, or a replay.

/** @import { View } from "../../api.js" */
/** @import { Part, Room } from "../../shared/types.js" */
import { slide } from "../../evening/item/slide.js";
import { presentation } from "../../prizes/show/presentation.js";
import { addStyles, h } from "../../shared/dom.js";
import { report } from "../../shared/toast.js";
import { finale } from "./finale.js";
import { replay } from "./replay.js";

/** `?replay=NUMBER` is a replay for this window alone. */
const asked = Number(new URLSearchParams(location.search).get("replay"));
/** @type {View["showing"]} */
let own = asked ? { type: "replay", number: asked, step: 0 } : null;

/** @param {View} view */
export const shown = (view) => own ?? view.showing;

/**
 * @param {Room} room
 * @param {(view: View) => void} renderFrame
 * @returns {Part<View>}
 */
export function showing(room, renderFrame) {
  const element = h("div.showing");
  let life = new AbortController();
  let key = "";
  /** @type {Part<View> | undefined} */
  let player;

  /** @param {number} number */
  function controls(number) {
    /** @param {number} step */
    function seek(step) {
      if (!own) return room.act({ type: "show", showing: { type: "replay", number, step } });
      own = { type: "replay", number, step };
      return render(room.view);
    }
    const close = () =>
      own ? location.assign(`/history/${room.code}`) : room.act({ type: "show", showing: null });
    return own || room.isHost ? { seek, close } : undefined;
  }

  /** @type {(now: NonNullable<View["showing"]>, signal: AbortSignal) => Promise<void>} */
  async function open(now, signal) {
    const scoped = Object.assign(Object.create(room), { signal });
    await addStyles(["/static/pages/screen/showing.css"], signal);
    const page = {
      render: renderFrame,
      controls: now.type === "replay" ? controls(now.number) : undefined,
    };
    const opened = await (now.type === "replay"
      ? replay(scoped, now.number, page)
      : { finale, item: slide, prize: presentation }[now.type](scoped));
    if (signal.aborted) return;
    player = opened;
    element.append(opened.element);
    render(room.view);
  }

  /** @param {View} view */
  function render(view) {
    const now = shown(view);
    const next = now?.type === "replay" ? String(now.number) : (now?.type ?? "");
    if (next !== key) {
      life.abort();
      [life, key, player] = [new AbortController(), next, undefined];
      element.replaceChildren();
      if (now) open(now, life.signal).catch(report);
    }
    player?.render({ ...view, showing: now });
  }

  return { element, render };
}
