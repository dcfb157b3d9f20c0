// Your chips count up as they slide home. A screen reader is told only the total, by bets.js.

import { CHIP, formatChips } from "../chips.js";
import { find, setText } from "../dom.js";
import { PAYOUT, follow, playBetween } from "./motion.js";
import { onView } from "./socket.js";
import { myBets, mySeat, sum } from "./view.js";

/** @param {HTMLElement} counter @param {number} from @param {number} to */
function countUp(counter, from, to) {
  const swell = playBetween(counter, [{}, { transform: "scale(1.25)" }, {}], PAYOUT.count, PAYOUT.end);
  if (!swell) return undefined;
  follow(swell, (share) => setText(counter, formatChips(from + Math.floor(((to - from) * share) / CHIP) * CHIP)));
  swell.onfinish = () => swell.cancel();
  swell.oncancel = () => setText(counter, "");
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
