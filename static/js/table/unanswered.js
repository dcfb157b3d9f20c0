// What to do with commands whose answers were lost with a socket. Nothing here touches the page.

import { gettext } from "../i18n.js";
import { isBroke, myBets, mySeat } from "./view.js";

/** @import {Command, View} from "protocol" */
/** @typedef {{id: number, command: Command, madeAt: number}} Unanswered */
/** @typedef {{id: number, resend?: Command, refusal?: string}} Fate With neither, it is done. */

// A command that names no coup would count at any time, long after anyone wanted it.
const WANTED_FOR = 10_000;
const TOO_OLD = gettext("The connection dropped, so that may not have counted. Check, and try again.");
const COUP_OVER = gettext("That coup ended while you were offline. Bets that had arrived were played.");

/** @param {unknown} bets */
const listed = (bets) => String(Object.entries(bets ?? {}).sort());

/** @param {Command} command @param {View} view */
function isInForce(command, view) {
  const { coup, house } = view;
  switch (command.type) {
    case "bets":
      return command.coup === coup.id && listed(command.bets) === listed(myBets(view));
    case "ready":
      return coup.step !== "betting";
    case "rebuy":
      return !isBroke(view);
    case "move_on":
      return command.step !== coup.step || command.card !== coup.card;
    case "stand":
      return !mySeat(view)?.number;
    case "pause":
      return command.on === house.paused;
    case "lock":
      return command.on === house.locked;
    case "make_host":
      return command.seat === house.host;
    default:
      return false;
  }
}

/**
 * The fate of each command, judged by the first view from a new socket.
 * @param {Unanswered[]} unanswered Oldest first.
 * @param {View} view
 * @param {number} now
 * @returns {Fate[]}
 */
export function afterReconnecting(unanswered, view, now) {
  return unanswered.map(({ id, command, madeAt }, index) => {
    // If the table shows a later command of the same kind, this one would only undo it.
    const alike = unanswered.slice(index).filter((later) => later.command.type === command.type);
    if (alike.some((later) => isInForce(later.command, view))) return { id };
    if ("coup" in command && command.coup !== view.coup.id) {
      return command.type === "bets" ? { id, refusal: COUP_OVER } : { id };
    }
    const keeps = "coup" in command || command.type === "say";
    return keeps || now - madeAt < WANTED_FOR ? { id, resend: command } : { id, refusal: TOO_OLD };
  });
}
