// Keeps a press that was meant for one thing from doing another. While a control would ignore a
// press it says so, with `aria-disabled`. Times are in milliseconds.

import { setAttribute } from "./dom.js";

const TIME_TO_NOTICE = 500; // A press this soon after a control changes was aimed at the old one.
const DRUMMING = 800; // Presses closer than this are one run, made without looking.
const LONGEST_RUN = 3000; // Whoever is still pressing this long after a change means it.

/** @param {() => void} ranOut */
function createTimer(ranOut) {
  let id = 0;
  function stop() {
    clearTimeout(id);
    id = 0;
  }
  return {
    stop,
    isRunning: () => id !== 0,
    /** @param {number} duration */
    start(duration) {
      stop();
      id = window.setTimeout(() => {
        stop();
        ranOut();
      }, duration);
    },
  };
}

/**
 * @param {HTMLElement} control
 * @param {number} doubleTap How soon a second press is the same press.
 */
export function createGuard(control, doubleTap = 600) {
  /** @type {string | undefined} */
  let meaning;
  let busy = false;
  const held = createTimer(show);
  const drumming = createTimer(show);
  /** Runs from a change of meaning until a press has counted. */
  const changed = createTimer(show);

  const isDeaf = () =>
    busy || meaning === "" || held.isRunning() || (drumming.isRunning() && changed.isRunning());

  function show() {
    setAttribute(control, "aria-disabled", String(isDeaf()));
  }

  /** Ignores presses for a moment, as when the control has just come under the finger. */
  function hold() {
    held.start(TIME_TO_NOTICE);
    show();
  }

  /** Notes a press, and says whether it counts. */
  function admits() {
    const counts = !isDeaf();
    drumming.start(DRUMMING);
    if (counts) {
      held.start(doubleTap);
      changed.stop();
    }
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
      meaning = next;
      changed.start(LONGEST_RUN);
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
