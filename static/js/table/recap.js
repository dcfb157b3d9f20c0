// What has happened: the last result while you bet, and whatever you missed while away.

import { formatChips } from "../chips.js";
import { find, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { recallAbout, rememberAbout } from "../sheets/table-memory.js";
import { toast } from "./shell.js";
import { onView } from "./socket.js";
import { limitsInWords, mySeat } from "./view.js";

/** @import {FinishedCoup, View} from "protocol" */
/** @typedef {{shoe: number, coups: number, net: number}} Mark How far you have followed the game. */

/** @param {FinishedCoup} coup */
function lastResult({ winner, totals: [player, banker] }) {
  if (winner === "player") return gettext("Last result: Player, {player} over {banker}", { player, banker });
  if (winner === "banker") return gettext("Last result: Banker, {banker} over {player}", { player, banker });
  return gettext("Last result: a tie, {player} all", { player });
}

/** @param {View} view @returns {Mark} */
function markOf(view) {
  const seat = mySeat(view);
  const net = seat ? seat.chips - seat.bought_in : 0;
  return { shoe: view.score.shoe.number, coups: view.score.coups.length, net };
}

/** @param {View} view @param {Mark} since @returns {string} Empty if you have missed nothing. */
function missed(view, since) {
  const now = markOf(view);
  const sameShoe = now.shoe === since.shoe;
  const coups = view.score.coups.slice(sameShoe ? since.coups : 0);
  // A result that is still on the table speaks for itself.
  if (coups.length <= (view.coup.winner ? 1 : 0)) return "";
  const [player, banker, tie] = ["player", "banker", "tie"].map(
    (side) => coups.filter(({ winner }) => winner === side).length,
  );
  const count = coups.length;
  const amount = formatChips(Math.abs(now.net - since.net));
  return [
    sameShoe
      ? ngettext("You missed {count} coup.", "You missed {count} coups.", count)
      : ngettext("You missed a new shoe’s first coup.", "You missed a new shoe’s first {count} coups.", count),
    count > 1 ? gettext("Player {player}, Banker {banker}, Tie {tie}.", { player, banker, tie }) : "",
    now.net > since.net ? gettext("You won {amount}.", { amount }) : "",
    now.net < since.net ? gettext("You lost {amount}.", { amount }) : "",
  ].filter(Boolean).join(" ");
}

/** What a bettor wants to know, over the croupier's call. @param {View} view */
function showSlate(view) {
  const betting = view.coup.step === "betting" && !view.house.closed;
  const last = betting && view.score.coups.at(-1);
  const line = find(document, ".last-result");
  setText(line, last ? lastResult(last) : "");
  if (last) line.dataset.side = last.winner;
  setText(find(document, ".bet-limits"), betting ? limitsInWords(view) : "");
}

export function startRecap() {
  /** @type {{view?: View, mark?: Mark}} */
  const state = { ...recallAbout("followed") };

  function catchUp() {
    const { view, mark } = state;
    if (!view || document.hidden || mySeat(view)?.away) return;
    const news = mark && missed(view, mark);
    if (news) toast(news, "recap");
    state.mark = markOf(view);
    rememberAbout("followed", { mark: state.mark });
  }

  document.addEventListener("visibilitychange", catchUp);
  onView((view) => {
    showSlate(view);
    state.view = view;
    catchUp();
  });
}
