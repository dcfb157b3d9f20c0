// Watches for the end of a shoe and of the night, and fetches what shows them only then.

import { loadStyles, onDemand, partMissing } from "../table/shell.js";
import { onView } from "../table/socket.js";

/** @import {Send, View} from "protocol" */
/** @typedef {{send: Send, introduce: (type: "name", name: string) => void}} Voice */

/** @param {View} view @param {View} before */
const shoeHasEnded = (view, before) =>
  view.coup.step === "cut" &&
  view.score.shoe.number === before.score.shoe.number + 1 &&
  before.score.coups.length > 0;

/** @param {Voice} [voice] A TV has none. */
export function startEndings(voice) {
  const styles = onDemand(async () => void (await loadStyles("finish-styles")));
  const finish = onDemand(async () => {
    const [{ startFinish }] = await Promise.all([import("./finish.js"), styles()]);
    startFinish(voice);
  });
  const loadInterval = async () => {
    const [{ startInterval }] = await Promise.all([import("./interval.js"), styles()]);
    return startInterval();
  };
  /** @type {ReturnType<typeof loadInterval> | undefined} */
  let interval;

  onView((view, before) => {
    if (view.house.finished) finish();
    else if (before && shoeHasEnded(view, before)) {
      (interval ??= loadInterval()).then(({ open }) => open(before.score), partMissing);
    }
  });
}
