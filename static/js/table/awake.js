// Keeps the screen on while a game is being played.

import { onHealth, onView } from "./socket.js";

const IDLE = 120_000;

/** @typedef {{playing?: boolean, live?: boolean, asking?: boolean, idling?: number, lock?: WakeLockSentinel}} State */

/** @param {State} state */
const isWanted = (state) => state.playing && state.live && !document.hidden;

/** @param {State} state @param {State} [change] */
async function update(state, change) {
  Object.assign(state, change);
  if (!isWanted(state)) {
    state.lock?.release();
    state.lock = undefined;
  } else if (!state.asking && (!state.lock || state.lock.released)) {
    state.asking = true;
    // A browser may refuse, on a low battery for one, and plain http has no wake lock at all.
    state.lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    state.asking = false;
    if (!isWanted(state)) update(state);
  }
}

/** WebKit grants the lock only during a tap or a key press, so call the result from those. */
export function keepAwake() {
  /** @type {State} */
  const state = {};
  onView(({ house }) => {
    update(state, { playing: !house.paused && !house.closed });
    clearTimeout(state.idling);
    state.idling = window.setTimeout(update, IDLE, state, { playing: false });
  });
  onHealth((health) => update(state, { live: health === "live" }));
  const askAgain = () => update(state);
  document.addEventListener("visibilitychange", askAgain);
  return askAgain;
}
