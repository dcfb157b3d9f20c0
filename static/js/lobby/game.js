// Tonight's game: the host chooses it, and everyone reads what it means.

import { formatChips } from "../chips.js";
import { find, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { send } from "../table/commands.js";
import { refused } from "../table/shell.js";

/** @import {Settings, View} from "protocol" */

/** @param {Settings} settings @param {number} minutes @returns {[title: string, meaning: string]} */
function describe({ match_coups: coups, min_bet, max_bet }, minutes) {
  if (!coups) {
    const limits = { min: formatChips(min_bet), max: formatChips(max_bet) };
    return [
      gettext("Just play, with no fixed end"),
      gettext("Bets {min} to {max}, on the hand that you think will be nearer to 9. Come and go as you like.", limits),
    ];
  }
  return [
    ngettext("A match of about {count} minute", "A match of about {count} minutes", minutes),
    gettext("Everyone starts level, and most chips after {coups} coups wins. The limits rise, and the last three bets are secret.", { coups }),
  ];
}

/** Returns the function that shows a view. @param {HTMLElement} box */
export function createGameChoice(box) {
  const choices = find(box, ".lobby-choices");
  /** The table's word stands, unless a choice is on its way there. */
  const state = { coups: 0, unanswered: 0 };
  const chosen = () => find(choices, `[value="${state.coups}"]`, HTMLInputElement);
  const mark = () => state.unanswered || (chosen().checked = true);

  choices.addEventListener("change", async () => {
    const { value } = find(choices, ":checked", HTMLInputElement);
    const match_coups = /** @type {Settings["match_coups"]} */ (Number(value));
    state.unanswered += 1;
    await send({ type: "configure", match_coups }).catch(refused);
    state.unanswered -= 1;
    mark();
  });

  return (/** @type {View} */ { house, hosting }) => {
    state.coups = house.settings.match_coups;
    choices.hidden = !hosting;
    mark();
    const [title, meaning] = describe(house.settings, Number(chosen().dataset.minutes));
    setText(find(box, "h2"), title);
    setText(find(box, "p"), meaning);
    // The host has the title already, on the choice itself.
    find(box, "h2").classList.toggle("visually-hidden", Boolean(hosting));
  };
}
