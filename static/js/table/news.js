// What a result means to the people at the table. Nothing here touches the page.

import { scoreOf, seatOf, sum } from "./view.js";

/** @import {View} from "protocol" */

/** Winning or losing this share of a stack is as big as news gets. */
const HUGE = 0.5;
const LONG_STREAK = 4;

/** Someone's stakes. While those are secret, only your own are known. @param {View} view @param {number} id */
export const betsOf = ({ coup, you }, id) => (id === you.seat ? you.bets : (coup.bets[id] ?? {}));

/** What someone won or lost, if the coup is over and they had a bet. @param {View} view @param {number | null} id */
export function netOf({ coup }, id) {
  const nets = coup.nets?.[String(id)];
  return nets && sum(nets);
}

/**
 * How much a result matters, from 0 to 1: to that seat's stack, or else to the average stack.
 * @param {View} view
 * @param {number} net
 * @param {number | null} [id]
 */
export function weightOf(view, net, id) {
  const seats = view.seats.filter((seat) =>
    id ? seat.id === id : seat.number || netOf(view, seat.id),
  );
  const stacks = seats.reduce((all, seat) => all + seat.chips - (netOf(view, seat.id) ?? 0), 0);
  return Math.min(1, Math.sqrt((Math.abs(net) * seats.length) / Math.max(1, stacks) / HUGE));
}

/** Whose result to show large: your own, or else the biggest win, or else the biggest loss. @param {View} view */
export function headlineOf(view) {
  const results = view.seats
    .flatMap(({ id }) => {
      const net = netOf(view, id);
      return net === undefined ? [] : [{ id, net, yours: id === view.you.seat }];
    })
    .sort((a, b) => b.net - a.net);
  const notable = results[0]?.net > 0 ? results[0] : results.at(-1);
  const result = results.find(({ yours }) => yours) ?? (notable?.net ? notable : undefined);
  if (!result) return undefined;
  const { name = "", colour = null } = seatOf(view, result.id) ?? {};
  const weight = weightOf(view, result.net, result.yours ? result.id : null);
  return { ...result, name, colour, weight };
}

/** Who is first, alone. @param {View} view */
export const leaderOf = ({ standings: [first, second] }) =>
  second && second.place > first.place ? first.seat : undefined;

/** The leader, if this result is what put them there. @param {View} view */
export function newLeaderOf(view) {
  const [first, ...rest] = view.standings.map((one) => scoreOf(view, one) - (netOf(view, one.seat) ?? 0));
  return rest.some((earlier) => earlier >= first) ? leaderOf(view) : undefined;
}

/** How many in a row the winning hand has now won, if that is many. A tie breaks no streak. @param {View} view */
export function streakOf({ coup, score }) {
  const wins = score.coups.filter(({ winner }) => winner !== "tie").reverse();
  const broken = wins.findIndex(({ winner }) => winner !== coup.winner);
  const length = broken < 0 ? wins.length : broken;
  return length >= LONG_STREAK ? length : 0;
}

/** The total of a finished hand that is 8 or 9 on two cards. @param {View} view @param {import("protocol").Hand} hand */
export function naturalOf({ coup }, hand) {
  const total = coup.totals[hand] ?? 0;
  return coup.winner && coup.cards.length === 4 && total >= 8 ? total : 0;
}
