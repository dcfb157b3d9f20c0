// What each stage of "That's me" says and offers: to whoever asks, and to whoever can answer.

import { gettext, ngettext } from "../i18n.js";
import { isolate } from "../names.js";
import { isMe, mySeat, nameOf } from "../table/view.js";

/** @import {Claim, Command, View} from "protocol" */
/** @typedef {{seat: number, reason: string}} TakenName */
/** @typedef {{label: string, command?: Command, putsAway?: boolean}} Choice */

/**
 * @typedef {object} Card
 * @property {string} key The same for as long as the buttons mean the same.
 * @property {number} [number] Both screens show it, so that two who ask for one seat differ.
 * @property {string} title
 * @property {string[]} detail Sentences.
 * @property {Choice} [yes]
 * @property {Choice} no
 */

const TAKE_BACK = /** @type {const} */ ({ type: "thats_me", seat: null });

/** @param {View} view @param {TakenName} taken @returns {Card} */
export function offer(view, { seat, reason }) {
  const loss = gettext("If you are let in, you leave the seat and chips that you have now.");
  return {
    key: `offer ${seat}`,
    title: gettext("Are you {name}?", { name: nameOf(view, seat) }),
    detail: mySeat(view)?.bought_in ? [reason, loss] : [reason],
    yes: { label: gettext("That's me"), command: { type: "thats_me", seat }, putsAway: true },
    no: { label: gettext("No"), putsAway: true },
  };
}

/** @param {View} view @param {Claim} claim @returns {Card} */
export function waiting(view, claim) {
  const no = { label: gettext("Take it back"), command: TAKE_BACK };
  return { key: `waiting ${claim.number}`, number: claim.number, ...whoAnswers(view, claim), no };
}

/** @param {View} view @param {Claim} claim */
function whoAnswers(view, { seat, name }) {
  const { host, owner } = view.house;
  const names = { name: isolate(name), host: nameOf(view, host), owner: nameOf(view, owner) };
  if (seat === owner) {
    return {
      title: gettext("Waiting for your old browser"),
      detail: [gettext("{name} hosts this table, so only your old browser or the site’s operator can let you in. Give them this number.", names)],
    };
  }
  if (host !== owner) {
    return {
      title: gettext("Waiting for the host"),
      detail: [gettext("Tell them this number. {host} is standing in for {owner}, and can let in only those who joined later. Your old browser can too.", names)],
    };
  }
  return {
    title: gettext("Waiting for {host}", names),
    detail: [gettext("Tell {host} this number, to be let in as {name}. Your old browser can let you in too.", names)],
  };
}

/** @param {Claim} claim @returns {Card} */
export function turnedDown({ number, name }) {
  return {
    key: `refused ${number}`,
    title: gettext("The answer was no"),
    detail: [gettext("You were not let in as {name}. You can ask again in a minute.", { name: isolate(name) })],
    no: { label: gettext("OK"), command: TAKE_BACK, putsAway: true },
  };
}

/** The oldest of the requests that you can answer. @param {View} view @param {Claim[]} claims @returns {Card} */
export function question(view, [{ number, seat, name }, ...more]) {
  const values = { name: isolate(name), number };
  const own = isMe(view, seat);
  const detail = [
    own
      ? gettext("Another browser asks for your seat and chips. Let it in only if it is yours and shows {number}.", values)
      : gettext("Another browser asks for {name}’s seat and chips. Check that {name}’s screen shows {number}.", values),
  ];
  if (more.length) detail.push(ngettext("{count} more is waiting.", "{count} more are waiting.", more.length));
  return {
    key: `question ${number}`,
    number,
    title: own ? gettext("Is this you?") : gettext("Is this {name}?", values),
    detail,
    yes: { label: gettext("Let them in"), command: { type: "vouch", claim: number, allow: true } },
    no: { label: gettext("Refuse"), command: { type: "vouch", claim: number, allow: false } },
  };
}
