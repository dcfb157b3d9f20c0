// The heading of each hand's area: its total, who will squeeze it, and how it won.

import { find, setAttribute, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { naturalOf, streakOf } from "./news.js";
import { HANDS, isMe, seatOf } from "./view.js";

/** @import {Hand, View} from "protocol" */

const table = find(document, ".table");

/** A sentence in which `{name}` is left for the squeezer. @param {View} view @param {Hand} hand */
function noteOn(view, hand) {
  const { squeezers, winner, cards } = view.coup;
  const turned =
    cards.some((card) => card.hand === hand) &&
    cards.every((card) => card.hand !== hand || card.face);
  if (winner || turned || view.house.closed || squeezers[hand] === null) return "";
  if (isMe(view, squeezers[hand])) return gettext("You squeeze");
  return gettext("{name} squeezes", { name: "{name}" });
}

/** @param {View} view @param {Hand} hand */
function showHand(view, hand) {
  const { totals, winner, squeezers } = view.coup;
  const area = find(table, `.hand[data-side=${hand}]`);
  setText(find(area, ".total"), String(totals[hand] ?? ""));

  // The name has an element of its own, so that it is what gives way when room is short.
  const [opening, closing] = noteOn(view, hand).split("{name}");
  const squeezer = seatOf(view, squeezers[hand]);
  const words = [opening, closing === undefined ? "" : squeezer?.name, closing];
  [...find(area, ".note").children].forEach((part, n) => setText(part, words[n] ?? ""));
  setAttribute(area, "data-colour", String(squeezer?.colour));

  const [natural, streak] = [naturalOf(view, hand), winner === hand && streakOf(view)];
  setText(find(area, ".natural"), natural ? gettext("Natural") : "");
  const run = streak ? ngettext("{count} in a row", "{count} in a row", streak) : "";
  setText(find(area, ".streak"), run);
}

/** @type {import("./felt.js").Layer} */
export function showHands(view) {
  const { winner } = view.coup;
  for (const hand of HANDS) showHand(view, hand);
  for (const side of [...HANDS, "tie"]) {
    const outcome = winner && (winner === side ? "won" : winner === "tie" ? "even" : "lost");
    setAttribute(find(table, `[data-area=${side}]`), "data-outcome", outcome);
  }
  find(table, ".tied").hidden = winner !== "tie";
}
