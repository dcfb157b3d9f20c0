// Seating a practice player, which the host's panel and the lobby both offer.

import { find } from "../dom.js";

/** @import {Command, View} from "protocol" */

/** The command names its seat, so that a repeat adds nobody. @param {View} view @returns {Command} */
export function addPracticePlayer({ seats }) {
  const numbers = String(find(document, "#host-panel").dataset.numbers).split(" ").map(Number);
  const free = numbers.find((number) => !seats.some((seat) => seat.number === number));
  return { type: "add_bot", number: free ?? 0 };
}
