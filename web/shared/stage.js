// Keeps the surface of the room's current game mounted, from game to game.

/** @import { View } from "../api.js" */
/** @import { Mount, Room, Surface, SurfaceName, Typed } from "./types.js" */
import { addStyles, h } from "./dom.js";

/** @param {string} game @param {SurfaceName} surface */
async function surfaceOf(game, surface) {
  /** @type {{ mount: Mount<unknown> & { styles?: string[] }, styles?: string[] }} */
  const { mount, styles = [] } = await import(`../${game}/${surface}.js`);
  const own = styles.map((name) => `/static/${game}/${name}`);
  return { mount, styles: [...(mount.styles ?? []), ...own] };
}

/** Brings a game's files into the browser's cache, ahead of need. @type {(game: string, surface: SurfaceName) => Promise<void>} */
export async function preload(game, surface) {
  const { styles } = await surfaceOf(game, surface);
  await Promise.allSettled(styles.map(async (path) => (await fetch(path)).blob()));
}

/**
 * @param {Room} room
 * @param {(surface: Surface, view: View) => void} [onRender]
 */
export function stage(room, onRender) {
  const element = h("div.stage");
  let life = new AbortController();
  let number = 0;
  /** @type {Surface | undefined} */
  let surface;
  /** What arrived while the game's files were loading. @type {(View | Typed)[]} */
  let backlog = [];

  /** The next view mounts its surface afresh. */
  function clear() {
    life.abort();
    life = new AbortController();
    [number, surface, backlog] = [0, undefined, []];
    element.replaceChildren();
  }

  /** @param {View} view */
  async function change(view) {
    clear();
    number = view.number;
    const { signal } = life;
    const { mount, styles } = await surfaceOf(view.game, room.surface);
    await addStyles(styles, signal);
    if (signal.aborted) return;
    const root = h(`div.game.${view.game}`);
    element.append(root);
    scrollTo(0, 0);
    /** @type {(command: Typed) => Typed} */
    const numbered = (command) => ({ number: view.number, ...command });
    /** @type {Room} */
    const own = {
      code: room.code,
      surface: room.surface,
      isHost: room.isHost,
      now: room.now,
      request: room.request,
      get view() {
        return room.view;
      },
      signal,
      act: (command) => room.act(numbered(command)),
      send: (command) => room.send(numbered(command)),
      step: (command) => room.step(numbered(command)),
      sendStep: (command) => room.sendStep(numbered(command)),
      query: (query) => room.query(numbered(query)),
    };
    surface = mount(root, own);
    backlog.splice(0).forEach(show);
  }

  /** @param {View | Typed} frame */
  function show(frame) {
    const view = /** @type {View & Typed} */ (frame);
    if (view.type === "view" && view.number !== number) change(view);
    if (!surface) backlog.push(frame);
    else if (view.type !== "view") surface.frame?.(view);
    else {
      surface.render(view);
      onRender?.(surface, view);
    }
  }

  room.signal.addEventListener("abort", () => life.abort());
  return {
    element,
    show,
    clear,
    /** Nothing until the files of the room's current game have loaded. */
    surface: () => (number === room.view.number ? surface : undefined),
  };
}
