// Keeps a press that was meant for one thing from doing another. While a control would ignore a
// press it says so, with `aria-disabled`. Times are in milliseconds.

import { setAttribute } from "./dom.js";

const TIME_TO_NOTICE = 500; // A press this soon after a control changes was aimed at the old one.
const DRUMMING = 800; // Presses closer than this are one run, made without looking.
const LONGEST_RUN = 3000; // Whoever is still pressing this long after a change means it.

/**
 * @param {HTMLElement} control
 * @param {number} doubleTap How soon a second press is the same press.
 */
export function createGuard(control, doubleTap = 600) {
  /** @type {string | undefined} */
  let meaning;
  let busy = false;
  let heldUntil = 0;
  let pressedAt = -Infinity;
  /** When the meaning changed, if it has since the last press that counted. */
  let changedAt = -Infinity;
  let timer = 0;

  function wait() {
    const runEnds = Math.min(pressedAt + DRUMMING, changedAt + LONGEST_RUN);
    return Math.max(heldUntil, runEnds) - performance.now();
  }

  function show() {
    const left = wait();
    setAttribute(control, "aria-disabled", String(busy || meaning === "" || left > 0));
    clearTimeout(timer);
    if (left > 0) timer = window.setTimeout(show, Math.ceil(left));
  }

  /** Ignores presses for a moment, as when the control has just come under the finger. */
  function hold() {
    heldUntil = performance.now() + TIME_TO_NOTICE;
    show();
  }

  /** Notes a press, and says whether it counts. */
  function admits() {
    const counts = !busy && meaning !== "" && wait() <= 0;
    pressedAt = performance.now();
    if (counts) [heldUntil, changedAt] = [pressedAt + doubleTap, -Infinity];
    show();
    return counts;
  }

  return {
    hold,
    admits,
    /** Says what a press would do now, or "" for nothing. @param {string} next */
    means(next) {
      if (next === meaning) return;
      const before = meaning;
      [meaning, changedAt] = [next, performance.now()];
      if (before) hold();
      else show();
    },
    /** Does `act` if this press counts, and takes no other until it ends. @param {() => unknown} act */
    async press(act) {
      if (!admits()) return;
      busy = true;
      show();
      try {
        await act();
      } finally {
        busy = false;
        show();
      }
    },
  };
}
