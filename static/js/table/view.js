// Questions that several parts of the page ask of a view.

import { isolate } from "../names.js";

/** @import {Bets, View} from "protocol" */

export const HANDS = /** @type {const} */ (["player", "banker"]);
export const MAIN_WAGERS = ["player", "banker", "tie"];

/** @param {View} view @param {number | null} id */
export const seatOf = (view, id) => view.seats.find((seat) => seat.id === id);

/** @param {View} view */
export const mySeat = (view) => seatOf(view, view.you.seat);

/** @param {View} view @param {number | null} id */
export const isMe = (view, id) => id !== null && id === view.you.seat;

/** A name that is ready to go in a sentence. @param {View} view @param {number | null} id */
export const nameOf = (view, id) => isolate(seatOf(view, id)?.name ?? "The croupier");

/** @param {View} view @param {import("protocol").Move} move */
export const can = (view, move) => view.you.can.includes(move);

/** @param {View} view @returns {Bets} */
export const myBets = (view) => view.coup.bets[String(view.you.seat)] ?? {};

/** @param {Bets | undefined} bets */
export const sum = (bets) => Object.values(bets ?? {}).reduce((a, b) => a + b, 0);

/** The limits in force, which the host's newest settings may not be yet. @param {View} view */
export const limitsOf = ({ house }) =>
  house.spots.find((spot) => spot.wager === "banker") ?? house.spots[0];

/** Whether you cannot afford the smallest bet. @param {View} view */
export const isBroke = (view) => (mySeat(view)?.chips ?? 0) < limitsOf(view).min;

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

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
  if (waiting.length === 1) return `Waiting for ${nameOf(view, waiting[0])}`;
  return waiting.length ? `Waiting for ${waiting.length} players` : "Waiting for players";
}

/** What the table is waiting for, in a few words. @param {View} view */
export function waitingFor(view) {
  const { step, awaited, winner } = view.coup;
  if (view.house.closed) return "The table is closed";
  if (view.house.paused) return "The table is paused";
  if (winner) return winner === "tie" ? "It is a tie" : `${capital(winner)} takes the coup`;
  if (step === "betting") return waitingForBets(view);
  if (step === "turn") return "The croupier turns the cards";
  const lost = seatOf(view, awaited)?.connected === false;
  const act = lost ? "reconnect" : step === "slide" ? "deal" : step;
  return awaited === null
    ? "The croupier is dealing"
    : `Waiting for ${nameOf(view, awaited)} to ${act}`;
}
