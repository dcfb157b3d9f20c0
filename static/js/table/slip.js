// Your bets for one coup, as you want them, ahead of the server's word. Nothing here touches the page.

import { CHIP, formatChips } from "../chips.js";
import { gettext } from "../i18n.js";
import { limitsOf, sum, takesAllIn } from "./view.js";

/** @import {Bets, View} from "protocol" */

const DENOMINATIONS = [1, 5, 25, 100, 500, 1e3, 5e3, 25e3, 1e5, 5e5, 1e6].map((n) => n * 100);
const RACK = 6;

/** The chips to offer: the smallest valid bet, then the usual ones above it. @param {number} least @param {number} most */
export const rackFor = (least, most) =>
  [least, ...DENOMINATIONS.filter((chip) => chip > least && chip <= most)].slice(0, RACK);

/** The chips at this table. In a match, the least on a hand may be more than the least on a side bet. @param {View} view */
export function rackOf(view) {
  const { spots } = view.house;
  const { min } = limitsOf(view);
  const most = Math.max(...(takesAllIn(view) ? view.seats.map(({ chips }) => chips) : spots.map(({ max }) => max)));
  const chips = new Set([Math.min(...spots.map((spot) => spot.min)), ...rackFor(min, most)]);
  // All in has the last place.
  return [...chips].slice(0, takesAllIn(view) ? RACK - 1 : RACK);
}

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
    /** Stakes every whole chip that is left, as far as `most`. @param {string} wager @param {number} most */
    addAll(wager, most) {
      const left = purse - sum({ ...bets(), [wager]: 0 });
      return set({ ...bets(), [wager]: Math.min(most, left - (left % CHIP)) });
    },
    double: () => set(Object.fromEntries(Object.entries(bets()).map(([w, n]) => [w, n * 2]))),
    async undo() {
      const step = earlier.pop();
      if (step) await propose(step.bets, () => earlier.push(step));
    },
  };
}
