// Questions that several parts of the page ask of a view.

import { CHIP, formatChips } from "../chips.js";
import { gettext, ngettext } from "../i18n.js";
import { isolate } from "../names.js";

/** @import {Bets, Standing, View} from "protocol" */

export const HANDS = /** @type {const} */ (["player", "banker"]);
export const MAIN_WAGERS = ["player", "banker", "tie"];
/** The largest amount that a table takes, which a match gives for "all that you have". */
const NO_MAXIMUM = 1_000_000 * CHIP;

/** @param {View} view @param {number | null} id */
export const seatOf = (view, id) => view.seats.find((seat) => seat.id === id);

/** @param {View} view */
export const mySeat = (view) => seatOf(view, view.you.seat);

/** @param {View} view @param {number | null} id */
export const isMe = (view, id) => id !== null && id === view.you.seat;

/** A name that is ready to go in a sentence. @param {View} view @param {number | null} id */
export const nameOf = (view, id) => isolate(seatOf(view, id)?.name ?? gettext("The croupier"));

/** @param {View} view @param {import("protocol").Move} move */
export const can = (view, move) => view.you.can.includes(move);

/** @param {View} view @returns {Bets} */
export const myBets = (view) => view.you.bets;

/** @param {Bets | undefined} bets */
export const sum = (bets) => Object.values(bets ?? {}).reduce((a, b) => a + b, 0);

/** The limits in force, which the host's newest settings may not be yet. @param {View} view */
export const limitsOf = ({ house }) =>
  house.spots.find((spot) => spot.wager === "banker") ?? house.spots[0];

/** @param {View} view */
export const takesAllIn = (view) => view.house.settings.match_coups > 0 && limitsOf(view).max === NO_MAXIMUM;

/** @param {View} view */
export function limitsInWords(view) {
  const limits = { min: formatChips(limitsOf(view).min), max: formatChips(limitsOf(view).max) };
  return takesAllIn(view) ? gettext("Bets {min} to all that you have", limits) : gettext("Bets {min} to {max}", limits);
}

/** What places go by. Someone who joined a match late started with less. @param {View} view @param {Standing} standing */
export const scoreOf = ({ house }, { chips, net }) => (house.settings.match_coups ? chips : net);

/** Whether you have come too late to join this match. @param {View} view */
export function isLate(view) {
  const { settings, finished } = view.house;
  const seat = mySeat(view);
  const pastHalfWay = settings.match_coups > 0 && view.coup.count > settings.match_coups / 2;
  return pastHalfWay && !finished && !seat?.bought_in && !seat?.removed;
}

/** Whether you cannot afford the smallest bet. @param {View} view */
export const isBroke = (view) => (mySeat(view)?.chips ?? 0) < limitsOf(view).min;

/** Who squeezes a hand. @param {View} view @param {string | null} hand */
export const squeezerOf = ({ coup }, hand) => (hand === "player" ? coup.bettor : coup.holder);

/** Whether a seat, not the croupier, has cards in hand. @param {View} view */
export const isSqueezing = ({ coup }) => coup.step === "squeeze" && coup.awaited !== null;

/** People who are looking on without a seat. @param {View} view */
export const atTheRail = (view) =>
  view.seats.filter((seat) => seat.number === null && seat.connected && !seat.removed);

/** @param {View} view */
function waitingForBets(view) {
  const { waiting } = view.coup;
  if (waiting.length === 1) return gettext("Waiting for {name}", { name: nameOf(view, waiting[0]) });
  if (!waiting.length) return gettext("Waiting for players");
  return ngettext("Waiting for {count} player", "Waiting for {count} players", waiting.length);
}

/** What the table is waiting for, in a few words. @param {View} view */
export function waitingFor(view) {
  const { step, awaited, winner } = view.coup;
  if (view.house.closed) return gettext("The table is closed");
  if (view.house.paused) return gettext("The table is paused");
  if (winner === "player") return gettext("Player takes the coup");
  if (winner === "banker") return gettext("Banker takes the coup");
  if (winner) return gettext("It is a tie");
  if (step === "betting") return waitingForBets(view);
  if (step === "turn") return gettext("The croupier turns the cards");
  if (awaited === null) return gettext("The croupier is dealing");
  const name = nameOf(view, awaited);
  if (!seatOf(view, awaited)?.connected) return gettext("Waiting for {name} to reconnect", { name });
  if (step === "cut") return gettext("Waiting for {name} to cut", { name });
  if (step === "slide") return gettext("Waiting for {name} to deal", { name });
  return gettext("Waiting for {name} to squeeze", { name });
}
