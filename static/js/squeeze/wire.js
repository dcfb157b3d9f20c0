// Bends as they cross the socket: two points and a turn, and never a face.

import { give, gripFor, plus } from "./grip.js";

/** @typedef {import("protocol").Bend} Bend */
/** @typedef {import("./grip.js").Point} Point */
/** @typedef {import("./motion.js").Pose} Pose */

export const BEND_MS = 50;
/** A card held still is sent again this often, for whoever has just arrived. */
const RESEND_MS = 400;

/** @type {(point: Point) => Point} */
const thousandths = ([x, y]) => [Math.round(x * 1000), Math.round(y * 1000)];

/** @param {Pose} pose */
export const toWire = ({ turn, grip, drag }) => ({
  turn,
  grip: thousandths(grip),
  pull: thousandths(plus(grip, drag)),
});

/**
 * Whatever numbers arrive, the pose is one that a hand could make.
 * @param {{turn: number, grip: Point, pull: Point}} bend
 * @returns {Pose}
 */
export function fromWire({ turn, grip: [x, y], pull }) {
  /** @type {Point} */
  const drag = [(pull[0] - x) / 1000, (pull[1] - y) / 1000];
  const grip = gripFor([x / 1000, y / 1000], drag);
  return { turn, grip, drag: give(grip, drag) };
}

/**
 * Sends the newest bend at once, then at most every BEND_MS, and again while the card is bent.
 * @param {(bend: Bend) => void} onBend
 */
export function createSender(onBend) {
  let [timer, sentAt] = [0, -Infinity];
  /** @param {Bend} bend */
  function send(bend) {
    clearTimeout(timer);
    const wait = sentAt + BEND_MS - performance.now();
    if (wait >= 1) {
      timer = setTimeout(send, wait, bend);
      return;
    }
    sentAt = performance.now();
    onBend(bend);
    if (`${bend.grip}` !== `${bend.pull}`) timer = setTimeout(send, RESEND_MS, bend);
  }
  return { send, stop: () => clearTimeout(timer) };
}
