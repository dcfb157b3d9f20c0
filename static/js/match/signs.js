// The sign over the felt when a match's terms change. It waits for a player to bet or tap it, so
// that a glance away cannot miss it.

import { clone, find, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { can, isMe, limitsInWords, limitsOf, myBets, sum } from "../table/view.js";

/** @import {View} from "protocol" */

/** How long it stays for those who only watch, in milliseconds. */
const TIME_TO_READ = 7000;

/** @param {View} view @param {boolean} risen @returns {string[] | null} A headline, and two lines under it. */
function wordsFor(view, risen) {
  const { step, secret, count } = view.coup;
  if (step !== "betting" || view.house.paused) return null;
  const left = view.house.settings.match_coups - count + 1;
  if (secret) {
    const headline = left > 1 ? ngettext("The last {count} coup", "The last {count} coups", left) : gettext("The last coup");
    return [headline, limitsInWords(view), gettext("Every bet is secret until betting closes")];
  }
  return risen ? [gettext("The limits rise"), limitsInWords(view), gettext("The second half of the match")] : null;
}

/** @param {View} view */
const hasActed = (view) => sum(myBets(view)) > 0 || view.coup.ready.some((id) => isMe(view, id));

export function createSigns() {
  const sign = clone("match-sign");
  /** The coups at which this page saw the limits rise, and last put the sign up. */
  const state = { risenAt: 0, shownAt: 0, timer: 0 };
  sign.addEventListener("click", () => sign.remove());

  return (/** @type {View} */ view, /** @type {View | undefined} */ before) => {
    const { id } = view.coup;
    if (before && !before.house.lobby && limitsOf(view).min > limitsOf(before).min) state.risenAt = id;
    const words = wordsFor(view, state.risenAt === id);
    if (!words || hasActed(view)) return sign.remove();
    if (state.shownAt === id) return;
    state.shownAt = id;
    words.forEach((line, n) => setText(sign.children[n], line));
    find(document, ".table").after(sign);
    clearTimeout(state.timer);
    if (!can(view, "bets")) state.timer = setTimeout(() => sign.remove(), TIME_TO_READ);
  };
}
