// Turns a finger, mouse or pen on a card into bends.

import { bend, drop, locator } from "./bendable.js";
import { foldOf, liftedShare } from "./fold.js";
import { give, gripFor, minus } from "./grip.js";

/** @typedef {import("./grip.js").Point} Point */

/**
 * @typedef {object} Hold
 * @property {number} pointer
 * @property {(event: PointerEvent) => Point} locate
 * @property {Point} start
 * @property {Point | null} grip Null until the pointer has moved.
 * @property {number} lifted
 */

/** A drag shorter than this, in card widths, has no direction yet. */
const SLACK = 0.015;
/** With this much of the card lifted it opens when let go, and with that much it falls open. */
const [MIDDLE, TOPPLE] = [0.5, 0.78];

/**
 * @param {import("./bendable.js").Bendable} bendable
 * @param {object} events
 * @param {(pastMiddle: boolean) => void} events.onPull
 * @param {(opened: boolean) => void} events.onLetGo
 */
export function takeInHand(bendable, { onPull, onLetGo }) {
  const { slot } = bendable;
  /** @type {Hold | null} */
  let hold = null;

  /** @param {boolean} opened */
  function letGo(opened) {
    hold = null;
    if (!opened) drop(bendable);
    onLetGo(opened);
  }

  slot.addEventListener("pointerdown", (event) => {
    if (hold || event.button || bendable.isOpen) return;
    slot.setPointerCapture(event.pointerId);
    const locate = locator(bendable);
    hold = { pointer: event.pointerId, locate, start: locate(event), grip: null, lifted: 0 };
  });

  slot.addEventListener("pointermove", (event) => {
    if (hold?.pointer !== event.pointerId || bendable.isOpen) return;
    const moved = minus(hold.locate(event), hold.start);
    if (!hold.grip && Math.hypot(...moved) < SLACK) return;
    const grip = (hold.grip ??= gripFor(hold.start, moved));
    const drag = give(grip, moved);
    hold.lifted = liftedShare(foldOf(grip, drag));
    bend(bendable, { turn: bendable.pose.turn, grip, drag }, true);
    if (hold.lifted > TOPPLE) letGo(true);
    else onPull(hold.lifted > MIDDLE);
  });

  slot.addEventListener("pointerup", (event) => {
    if (hold?.pointer === event.pointerId) letGo(hold.lifted > MIDDLE);
  });

  // A call or a system gesture that takes the finger away must not open the card.
  slot.addEventListener("lostpointercapture", (event) => {
    if (hold?.pointer === event.pointerId) letGo(false);
  });

  slot.addEventListener("contextmenu", (event) => event.preventDefault());
}
