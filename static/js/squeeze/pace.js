// Whether this device can paint a moving card in full, found by timing its frames.

/** @typedef {{costlyFrames: number}} Pace */

/** A frame that costs more than this risks missing the next. */
const FRAME_BUDGET_MS = 12;

/** @param {Pace} pace */
export const isSlow = (pace) => pace.costlyFrames >= 3;

/** @param {Pace} pace */
export function timeThisFrame(pace) {
  const start = performance.now();
  // The browser paints after the frame's callbacks, and a timer runs after that.
  setTimeout(() => {
    if (isSlow(pace)) return;
    pace.costlyFrames = performance.now() - start > FRAME_BUDGET_MS ? pace.costlyFrames + 1 : 0;
  });
}
