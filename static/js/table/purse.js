// Your chips count up as they are paid. A screen reader is told only the total, by bets.js.

import { CHIP, formatChips } from "../chips.js";
import { find, setText } from "../dom.js";
import { travel } from "./motion.js";
import { onView } from "./socket.js";
import { myBets, mySeat, sum } from "./view.js";

/** In units of `--travel`: the croupier takes the losing stakes first. */
const [WAIT, LENGTH] = [2, 3];

/** @param {HTMLElement} counter @param {number} from @param {number} to */
function countUp(counter, from, to) {
  const swell = travel(counter, [{}, { transform: "scale(1.25)" }, {}], LENGTH, WAIT);
  const draw = () => {
    const progress = swell?.effect?.getComputedTiming().progress ?? null;
    const whole = Math.floor(((to - from) * (progress ?? 0)) / CHIP) * CHIP;
    setText(counter, progress === null ? "" : formatChips(from + whole));
    if (progress !== null) requestAnimationFrame(draw);
  };
  draw();
  return swell;
}

export function startPurse() {
  const counter = find(document, ".purse .counter");
  /** @type {{counting?: Animation}} */
  const state = {};
  onView((view, before) => {
    const seat = mySeat(view);
    const nets = view.coup.nets?.[String(view.you.seat)];
    if (!nets) state.counting?.cancel();
    if (!seat || !before || before.coup.nets || sum(nets) <= 0) return;
    state.counting = countUp(counter, seat.chips - sum(nets) - sum(myBets(view)), seat.chips);
  });
}
