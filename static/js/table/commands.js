// Commands on their way to the table. Each is kept until it is answered, across as many sockets
// as that takes.

import { gettext } from "../i18n.js";
import { hasEnded, onAnswer, onHealth, onView, transmit } from "./socket.js";
import { afterReconnecting } from "./unanswered.js";

/** @import {Command} from "protocol" */
/** @import {Unanswered} from "./unanswered.js" */

const NOT_AT_THE_TABLE = gettext("You are not at the table.");

/** @type {Map<number, Unanswered & {resolve: () => void, reject: (error: Error) => void}>} */
const waiting = new Map();
/** Until the present socket has `caughtUp`, by bringing a view, commands only queue. */
const outbox = { lastId: 0, caughtUp: false };

/**
 * Resolves once the command has counted, and rejects with the reason if it has not. The error has
 * a `seat` if the name asked for is that seat's.
 * @param {Command} command
 * @returns {Promise<void>}
 */
export function send(command) {
  if (hasEnded()) return Promise.reject(new Error(NOT_AT_THE_TABLE));
  const id = ++outbox.lastId;
  if (outbox.caughtUp) transmit({ ...command, id });
  return new Promise((resolve, reject) => {
    waiting.set(id, { id, command, madeAt: Date.now(), resolve, reject });
  });
}

/** For a salt or a token. `crypto.randomUUID` is missing over plain http. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} id @param {string} [refusal] @param {number} [seat] */
function settle(id, refusal, seat) {
  const asker = waiting.get(id);
  waiting.delete(id);
  if (refusal) asker?.reject(Object.assign(new Error(refusal), { seat }));
  else asker?.resolve();
}

export function startCommands() {
  onAnswer((answer) => {
    if (answer.type === "ok") settle(answer.id);
    else settle(answer.id ?? 0, answer.reason, answer.seat);
  });

  onHealth((health) => {
    if (health !== "live") outbox.caughtUp = false;
    if (hasEnded()) for (const id of waiting.keys()) settle(id, NOT_AT_THE_TABLE);
  });

  onView((view) => {
    if (outbox.caughtUp) return;
    outbox.caughtUp = true;
    for (const { id, resend, refusal } of afterReconnecting([...waiting.values()], view, Date.now())) {
      if (resend) transmit({ ...resend, id });
      else settle(id, refusal);
    }
  });
}
