// How a bend moves when no finger is on it: following another's hand, or a practice player's.

import { HEIGHT, minus, plus } from "./grip.js";

/** @typedef {import("./grip.js").Point} Point */
/** @typedef {{turn: number, grip: Point, drag: Point}} Pose */
/** @typedef {{drag: Point, speed: Point}} Motion */

/** @type {Pose} */
export const FLAT = { turn: 0, grip: [0, HEIGHT / 2], drag: [0, 0] };

/** @type {Motion} */
export const STILL = { drag: [0, 0], speed: [0, 0] };

/** Per second: soft enough to smooth 20 updates a second, and stiff enough to snap flat. */
const STIFFNESS = 30;

/**
 * A critically damped spring, solved exactly so that a slow frame cannot make it overshoot.
 * @type {(motion: Motion, aim: Point, seconds: number) => Motion}
 */
export function follow({ drag, speed }, aim, seconds) {
  const gap = minus(drag, aim);
  const push = plus(speed, gap, STIFFNESS);
  const decay = Math.exp(-STIFFNESS * seconds);
  const next = {
    drag: plus(aim, plus(gap, push, seconds), decay),
    speed: plus([0, 0], plus(speed, push, -STIFFNESS * seconds), decay),
  };
  const settled = Math.hypot(...minus(next.drag, aim)) < 0.001 && Math.hypot(...next.speed) < 0.03;
  return settled ? { drag: aim, speed: [0, 0] } : next;
}

/** @type {[grip: Point, heading: Point][]} */
const HABITS = [
  [
    [0, 0.7],
    [1, 0],
  ],
  [
    [0.5, HEIGHT],
    [0, -1.3],
  ],
  [
    [1, HEIGHT],
    [-1, -1.1],
  ],
  [
    [1, 0.7],
    [-1, 0],
  ],
  [
    [0, HEIGHT],
    [1, -1.1],
  ],
];

/**
 * A practice player pulls until the first pips show, lingers over them, and pulls again.
 * @param {number} seed Picks the edge or corner.
 * @param {number} share How much of its time for the card has passed, up to 1.
 * @returns {Pose}
 */
export function practicePose(seed, share) {
  const [grip, heading] = HABITS[seed % HABITS.length];
  const depth = 0.25 * (1 - Math.cos(Math.PI * Math.min(1, share / 0.45))) + 0.12 * share ** 4;
  return { turn: 0, grip, drag: plus([0, 0], heading, depth) };
}
