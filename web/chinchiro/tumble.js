// How three dice bounce round a bowl. The faces are settled beforehand, so this is only for show.

/**
 * The bowl's radius is 100, with x to the right, y towards the thrower and z up.
 * @typedef {{ x: number, y: number, z: number, turn: DOMMatrix }} Pose
 * @typedef {{ x: number, y: number, z: number, vx: number, vy: number, vz: number }} Body
 * @typedef {{ at: number, force: number, on: "bowl" | "die" }} Knock `at` is in seconds
 * @typedef {{ x: number, y: number }} Flick a direction, at most 1 long
 */

export const SECONDS = 1;
/** Half the edge of a die. */
export const HALF = 16;
const STEPS = 120;
const TICK = SECONDS / STEPS;
const WALL = 68;
const SPACING = 2.9 * HALF;
const GRAVITY = 2600;
/** Where a die that has left the bowl comes to rest. */
const MAT = { x: 92, y: 98 };

/** The turns about x and y that bring each face to the top. */
export const UPRIGHT = [
  [0, 0],
  [0, -90],
  [90, 0],
  [-90, 0],
  [0, 90],
  [180, 0],
];

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/**
 * Each die's pose at each step, and the knocks on the way.
 * @param {import("../api.js").ChinchiroThrow} thrown
 * @param {Flick} flick
 */
export function tumble({ dice, shonben }, flick) {
  const swirl = Math.sign(flick.x) || 1;
  const bodies = dice.map((_, index) => ({
    x: (index - 1) * SPACING,
    y: between(35, 50),
    z: between(45, 80),
    vx: 350 * flick.x + swirl * between(100, 480),
    vy: 350 * flick.y - between(150, 480),
    vz: between(-350, -150),
  }));
  /** @type {Knock[]} */
  const knocks = [];
  const steps = Array.from({ length: STEPS }, (_, step) => {
    const at = step * TICK;
    bodies.forEach((body, index) => {
      const isOut = shonben && index === 0 && at > 0.25;
      const others = bodies.slice(index + 1);
      const force = Math.max(fall(body), isOut ? leap(body) : roll(body, at));
      const clash = Math.max(0, ...others.map((other) => jostle(body, other)));
      if (force > 40) knocks.push({ at, force, on: "bowl" });
      if (clash > 40) knocks.push({ at, force: clash, on: "die" });
    });
    return bodies.map((body) => ({ ...body }));
  });
  const paths = dice.map((face, index) =>
    spin(
      steps.map((step) => step[index]),
      face,
    ),
  );
  return { paths, knocks };
}

/** Gives the force of a landing. @param {Body} body */
function fall(body) {
  body.vz -= GRAVITY * TICK;
  body.z += body.vz * TICK;
  if (body.z > 0) return 0;
  const force = -body.vz;
  [body.z, body.vz] = [0, force > 70 ? 0.55 * force : 0];
  return force;
}

/** The slope pulls a die to the middle, until friction holds it. @type {(body: Body, at: number) => number} */
function roll(body, at) {
  const spent = at / SECONDS;
  const [slope, friction] = [70 * (1 - spent ** 2), 0.5 + 16 * spent ** 3];
  body.vx -= (slope * body.x + friction * body.vx) * TICK;
  body.vy -= (slope * body.y + friction * body.vy) * TICK;
  body.x += body.vx * TICK;
  body.y += body.vy * TICK;
  const distance = Math.hypot(body.x, body.y);
  if (distance < WALL) return 0;
  const [nx, ny] = [body.x / distance, body.y / distance];
  const force = Math.max(0, body.vx * nx + body.vy * ny);
  [body.x, body.y] = [nx * WALL, ny * WALL];
  body.vx -= 1.6 * force * nx;
  body.vy -= 1.6 * force * ny;
  return force;
}

/** Over the rim and on to the mat. @param {Body} body */
function leap(body) {
  if (body.z === 0 && Math.hypot(body.x, body.y) <= WALL + 1) body.vz = 520;
  body.x += (MAT.x - body.x) * 6 * TICK;
  body.y += (MAT.y - body.y) * 6 * TICK;
  return 0;
}

/** Parts two dice that touch, and gives the force. @type {(one: Body, other: Body) => number} */
function jostle(one, other) {
  const distance = Math.hypot(other.x - one.x, other.y - one.y) || 1;
  if (distance > SPACING) return 0;
  const [nx, ny] = [(other.x - one.x) / distance, (other.y - one.y) / distance];
  const force = Math.max(0, (one.vx - other.vx) * nx + (one.vy - other.vy) * ny);
  for (const body of [one, other]) {
    const side = body === one ? -1 : 1;
    body.x += (side * nx * (SPACING - distance)) / 2;
    body.y += (side * ny * (SPACING - distance)) / 2;
    body.vx += side * nx * 0.8 * force;
    body.vy += side * ny * 0.8 * force;
  }
  return force;
}

/**
 * Rolls a die backwards from where it rests, so that it lands on `face` without a jump.
 * @type {(path: Body[], face: number) => Pose[]}
 */
function spin(path, face) {
  const [aboutX, aboutY] = UPRIGHT[face - 1];
  let turn = new DOMMatrix().rotate(0, 0, between(0, 360)).rotate(aboutX, aboutY, 0);
  let later = path[path.length - 1];
  const poses = [...path].reverse().map((body) => {
    const [dx, dy] = [later.x - body.x, later.y - body.y];
    const travel = Math.hypot(dx, dy);
    turn = new DOMMatrix().rotateAxisAngle(dy, -dx, travel / 3, 4.2 * travel).multiply(turn);
    later = body;
    return { x: body.x, y: body.y, z: body.z, turn };
  });
  return poses.reverse();
}
