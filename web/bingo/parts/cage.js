// The cage: a globe of gold wire on a lacquer stand, which turns faster while a ball is drawn.

/** @import { Part } from "../../shared/types.js" */
import { set, svg } from "../../shared/dom.js";

const RADIUS = 78;
const BALL = 9.5;
const WIRES = 9;
const FAST = 9;
/** How many balls lie in each layer of the heap, from the bottom up. */
const HEAP = [3, 6, 7, 6, 3];

/** @type {(name: string, props: Record<string, unknown>, ...stops: string[]) => SVGElement} */
const gradient = (name, props, ...stops) =>
  svg(
    /** @type {"linearGradient"} */ (name),
    props,
    ...stops.map((colour, index) =>
      svg("stop", { offset: index / (stops.length - 1), "stop-color": colour }),
    ),
  );

/** A point within the globe, spread by the golden angle. @param {number} index */
function scattered(index) {
  const distance = (RADIUS - 2 * BALL) * Math.sqrt(((index * 7) % 25) / 25 + 0.04);
  return [distance * Math.cos(index * 2.4), distance * Math.sin(index * 2.4)];
}

function heap() {
  const places = HEAP.flatMap((count, layer) =>
    Array.from({ length: count }, (_, index) => {
      const x = (index - (count - 1) / 2) * 2 * BALL * 0.96;
      return [x, RADIUS - BALL - 3 - layer * 15.5 - (x * x) / (layer ? 420 : 130)];
    }),
  );
  const position = (/** @type {number[]} */ [x, y]) => `${x.toFixed(1)}px, ${y.toFixed(1)}px`;
  return places.map((place, index) =>
    svg(
      "g.marble",
      { "data-column": (index * 3) % 5, "--index": index, "--rest": position(place) },
      { "--up": position(scattered(index)), "--over": position(scattered(index + 11)) },
      svg("circle.skin", { r: BALL }),
      svg("circle", { r: 4.2, cx: Math.cos(index) * 2, cy: Math.sin(index) * 2, fill: "#fff" }),
      svg("circle", { r: BALL, fill: "url(#cage-shade)" }),
    ),
  );
}

/** Seen from the side, a hoop that turns on the axle is an ellipse whose height swings. */
const hoops = () =>
  Array.from({ length: WIRES }, (_, index) =>
    svg("circle.hoop", {
      r: RADIUS,
      "--phase": index / WIRES,
      "--tilt": Math.cos((Math.PI * index) / WIRES),
    }),
  );

const rings = () =>
  [-62, -34, 0, 34, 62].map((x) =>
    svg("ellipse", { cx: x, rx: 2 + Math.abs(x) / 14, ry: Math.sqrt(RADIUS ** 2 - x * x) }),
  );

/** @returns {Part<{ cage_count: number, balls: number[] }, SVGElement> & { spin(isFast: boolean): void }} */
export function cage() {
  const marbles = heap();
  const leg = "M-93 -4 h10 L-76 100 h-24z";
  const element = svg(
    "svg.cage",
    { viewBox: "-118 -90 244 216", "aria-hidden": true },
    svg(
      "defs",
      gradient(
        "linearGradient",
        { id: "cage-gold", x2: 1, y2: 1 },
        "#fff0b8",
        "#e9b949",
        "#a8741a",
        "#f2cb72",
      ),
      gradient(
        "linearGradient",
        { id: "cage-lacquer", x2: 0, y2: 1 },
        "#e2503f",
        "#b5271f",
        "#6d1220",
      ),
      gradient(
        "radialGradient",
        { id: "cage-shade", cx: 0.35, cy: 0.3, r: 0.75 },
        "#fff6",
        "#0000",
        "#0008",
      ),
      gradient("radialGradient", { id: "cage-light" }, "#ffd98a44", "#ffd98a22", "#ffd98a08"),
    ),
    svg("ellipse", { cy: 118, rx: 116, ry: 7, fill: "#0004" }),
    svg("path.lacquer", { d: leg }),
    svg("path.lacquer", { d: leg, transform: "scale(-1 1)" }),
    svg("rect.lacquer", { x: -110, y: 98, width: 220, height: 20, rx: 6 }),
    svg("path.inlay", {
      d: "M-102 108h72M30 108h72M-20 108l5-4 5 4-5 4zM-7 108l7-6 7 6-7 6zM10 108l5-4 5 4-5 4z",
    }),
    svg("path.gold", { d: "M-24 84q24 7 48 0q-4 8-16 10l6 4h-28l6-4q-12-2-16-10z" }),
    svg("circle", { r: RADIUS, fill: "url(#cage-light)" }),
    svg("rect.gold", { x: -97, y: -2, width: 205, height: 4, rx: 2 }),
    ...marbles,
    svg("g.wire", ...hoops(), ...rings()),
    svg("circle.rim", { r: RADIUS }),
    ...[-88, 88].map((cx) => svg("circle.gold", { cx, r: 9 })),
    svg("rect.gold.arm", { x: 104, y: -2, width: 5, height: 36, rx: 2 }),
    svg("rect.lacquer.grip", { x: 104, y: -5, width: 21, height: 10, rx: 5 }),
  );
  return {
    element,
    spin(isFast) {
      element.classList.toggle("fast", isFast);
      for (const part of element.querySelectorAll(".hoop, .arm, .grip")) {
        for (const turn of part.getAnimations()) turn.playbackRate = isFast ? FAST : 1;
      }
    },
    render({ cage_count, balls }) {
      const share = cage_count / Math.max(1, cage_count + balls.length);
      const count = Math.min(cage_count, Math.ceil(share * marbles.length));
      marbles.forEach((marble, index) => {
        set(marble, { display: index < count ? null : "none" });
      });
    },
  };
}
