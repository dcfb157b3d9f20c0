// What to do with commands whose answers were lost with a socket. Nothing here touches the page.

import { isBroke, myBets, mySeat } from "./view.js";

/** @import {Command, View} from "../protocol.js" */
/** @typedef {{id: number, command: Command, madeAt: number}} Unanswered */
/** @typedef {{id: number, resend?: Command, refusal?: string}} Fate With neither, it is done. */

// A command that names no coup would count at any time, long after anyone wanted it.
const WANTED_FOR = 10_000;
const TOO_OLD = "The connection dropped, so that may not have counted. Check, and try again.";
const COUP_OVER = "That coup ended while you were offline. Bets that had arrived were played.";

/** @param {unknown} bets */
const listed = (bets) => String(Object.entries(bets ?? {}).sort());

/** @type {Record<string, ((command: Command, view: View) => boolean) | undefined>} */
const IS_IN_FORCE = {
  bets: ({ coup, bets }, view) => coup === view.coup.id && listed(bets) === listed(myBets(view)),
  ready: (_, { coup }) => coup.step !== "betting",
  rebuy: (_, view) => !isBroke(view),
  move_on: ({ step, card }, { coup }) => step !== coup.step || card !== coup.card,
  stand: (_, view) => !mySeat(view)?.number,
  pause: ({ on }, { house }) => on === house.paused,
  lock: ({ on }, { house }) => on === house.locked,
  make_host: ({ seat }, { house }) => seat === house.host,
};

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
    if (alike.some((later) => IS_IN_FORCE[command.type]?.(later.command, view))) return { id };
    if ("coup" in command && command.coup !== view.coup.id) {
      return command.type === "bets" ? { id, refusal: COUP_OVER } : { id };
    }
    const keeps = "coup" in command || command.type === "say";
    return keeps || now - madeAt < WANTED_FOR ? { id, resend: command } : { id, refusal: TOO_OLD };
  });
}
