// Your bets for one coup, as you want them, ahead of the server's word. Nothing here touches the page.

import { formatChips } from "../chips.js";
import { gettext } from "../i18n.js";
import { sum } from "./view.js";

/** @import {Bets} from "protocol" */

const DENOMINATIONS = [1, 5, 25, 100, 500, 1e3, 5e3, 25e3, 1e5, 5e5, 1e6].map((n) => n * 100);
const RACK = 6;

/** The chips to offer: the smallest valid bet, then the usual ones above it. @param {number} least @param {number} most */
export const rackFor = (least, most) =>
  [least, ...DENOMINATIONS.filter((chip) => chip > least && chip <= most)].slice(0, RACK);

/**
 * @param {(bets: Bets) => Promise<void>} place Sends all the bets, and rejects if they are refused.
 * @param {() => void} changed
 */
export function createSlip(place, changed) {
  /** @type {Bets} What the server last said. */
  let agreed = {};
  let purse = Infinity;
  /** @type {{bets: Bets}[]} Changes that are on their way, oldest first. */
  let sent = [];
  /** @type {{bets: Bets}[]} What Undo goes back to, oldest first. */
  let earlier = [];

  const bets = () => sent.at(-1)?.bets ?? agreed;

  /** @param {Bets} next @param {() => void} takeBack */
  async function propose(next, takeBack) {
    const change = { bets: next };
    sent.push(change);
    try {
      // Offline, the server's refusal could be long in coming, and your chips would go below zero.
      if (sum(next) > purse) {
        throw new Error(gettext("You have only {amount} chips.", { amount: formatChips(purse) }));
      }
      changed();
      await place(next);
    } catch (error) {
      if (sent.includes(change)) takeBack();
      throw error;
    } finally {
      sent = sent.filter((other) => other !== change);
      changed();
    }
  }

  /** @param {Bets} next */
  function set(next) {
    const step = { bets: bets() };
    earlier.push(step);
    return propose(next, () => (earlier = earlier.filter((other) => other !== step)));
  }

  return {
    bets,
    set,
    canUndo: () => earlier.length > 0,
    /** @param {Bets} latest @param {number} chips All that you have, stakes included. */
    agree(latest, chips = Infinity) {
      [agreed, purse] = [latest, chips];
    },
    /** Forgets what belonged to betting that has closed. */
    close() {
      [sent, earlier] = [[], []];
    },
    /** @param {string} wager @param {number} chip */
    add: (wager, chip) => set({ ...bets(), [wager]: (bets()[wager] ?? 0) + chip }),
    double: () => set(Object.fromEntries(Object.entries(bets()).map(([w, n]) => [w, n * 2]))),
    async undo() {
      const step = earlier.pop();
      if (step) await propose(step.bets, () => earlier.push(step));
    },
  };
}
