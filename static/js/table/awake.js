// Keeps the screen on while a game is being played.

import { onHealth, onView } from "./socket.js";

const IDLE = 120_000;

/** @type {WakeLockSentinel | undefined} */
let lock;
let [playing, live, asking] = [false, false, false];
let idling = 0;

const isWanted = () => playing && live && !document.hidden;

/** WebKit grants the lock only during a tap or a key press, so call this from those as well. */
export async function keepAwake() {
  if (!isWanted()) {
    lock?.release();
    lock = undefined;
  } else if (!asking && (!lock || lock.released)) {
    asking = true;
    // A browser may refuse, on a low battery for one, and plain http has no wake lock at all.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (!isWanted()) keepAwake();
  }
}

onView(({ house }) => {
  playing = !house.paused && !house.closed;
  keepAwake();
  clearTimeout(idling);
  idling = window.setTimeout(() => {
    playing = false;
    keepAwake();
  }, IDLE);
});
onHealth((health) => {
  live = health === "live";
  keepAwake();
});
document.addEventListener("visibilitychange", keepAwake);
