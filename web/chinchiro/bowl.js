// The bowl: it plays a throw, rings, and takes taps and flicks.

/** @import { ChinchiroThrow } from "../api.js" */
/** @import { Flick, Knock, Pose } from "./tumble.js" */
import { h, set, svg } from "../shared/dom.js";
import { noise, tone } from "../shared/sound.js";
import { solidDie } from "./die.js";
import { SECONDS, tumble } from "./tumble.js";

/** A flick of this many pixels a millisecond is as hard as the dice can be thrown. */
const HARD_FLICK = 1.5;

/** Porcelain rings with partials that are not harmonics. @param {Knock} knock */
function ring({ force, on }) {
  const gain = Math.min(0.16, force / 3500);
  noise({ pitch: on === "die" ? 3200 : 5200, length: 0.02, gain: 3 * gain });
  if (on === "die") return;
  [1, 2.71, 5.1].forEach((partial, index) => {
    tone({ pitch: 1570 * partial, length: 0.7 / partial, gain: gain * Math.random() ** index });
  });
}

/** @param {() => void} onTouch after a tap or a flick */
export function bowl(onTouch) {
  const dice = [solidDie(), solidDie(), solidDie()];
  const layer = svg("g", { display: "none" }, ...dice.map((die) => die.element));
  const picture = svg(
    "svg",
    { viewBox: "-120 -108 240 226", "aria-hidden": true },
    svg("image", { href: "/static/chinchiro/bowl.svg", x: -120, y: -108, width: 240, height: 226 }),
    layer,
  );
  /** @type {Flick | undefined} */
  let flick;
  /** @type {PointerEvent | undefined} */
  let press;
  /** Ends the throw that is under way. @type {(() => void) | undefined} */
  let land;

  /** @param {PointerEvent} release */
  function onpointerup(release) {
    if (!press) return;
    const [x, y] = [release.clientX - press.clientX, release.clientY - press.clientY];
    const scale = Math.max(HARD_FLICK * (release.timeStamp - press.timeStamp), Math.hypot(x, y), 1);
    [flick, press] = [{ x: x / scale, y: y / scale }, undefined];
    onTouch();
  }

  const element = h("div.bowl", picture, {
    onpointerdown(event) {
      press = event;
      element.setPointerCapture(event.pointerId);
    },
    onpointerup,
  });

  /** @type {(paths: Pose[][], progress: number) => void} */
  function draw(paths, progress) {
    const poses = paths.map((path) => path[Math.round(progress * (path.length - 1))]);
    const farFirst = [0, 1, 2].sort((a, b) => poses[a].y + poses[a].z - poses[b].y - poses[b].z);
    for (const index of farFirst) {
      dice[index].render(poses[index]);
      layer.append(dice[index].element);
    }
    set(layer, { display: null });
  }

  return {
    element,
    /** Lays the dice at rest. @param {ChinchiroThrow} thrown */
    lay: (thrown) => draw(tumble(thrown, { x: 0, y: 0 }).paths, 1),
    /** @type {(thrown: ChinchiroThrow) => Promise<void>} */
    play(thrown) {
      const { paths, knocks } = tumble(thrown, flick ?? { x: Math.random() - 0.5, y: -0.3 });
      const start = performance.now();
      flick = undefined;
      return new Promise((resolve) => {
        const frame = () => {
          const seconds = Math.min(SECONDS, (performance.now() - start) / 1000);
          while (knocks[0]?.at <= seconds) knocks.splice(0, 1).forEach(ring);
          draw(paths, seconds / SECONDS);
          request = requestAnimationFrame(frame);
        };
        let request = requestAnimationFrame(frame);
        land = () => {
          cancelAnimationFrame(request);
          clearTimeout(timer);
          land = undefined;
          draw(paths, 1);
          resolve();
        };
        // A timer, since a hidden tab gets no frames.
        const timer = setTimeout(land, 1000 * SECONDS);
      });
    },
    skip: () => land?.(),
  };
}
