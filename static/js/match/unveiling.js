// The secret bets, turned over one by one from last place to first. Play goes on underneath.

import { CHIP, formatChips } from "../chips.js";
import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { onTurn, onView } from "../table/socket.js";
import { can, seatOf, sum } from "../table/view.js";

/** @import {Bets, Standing, View} from "protocol" */

/** In milliseconds. A full table goes faster, so as to be done before the cards are read. */
const [EACH_BET, ALL_BETS, TIME_TO_READ] = [700, 4200, 2000];
/** How many times faster it goes once cards in your own hands are waiting under it. */
const HURRY = 3;
const CROWD = 8;

/** @param {Bets} bets @param {number} chips */
function smallPrint(bets, chips) {
  if (chips - sum(bets) < CHIP) return gettext("all in");
  const others = sum(bets) - (bets.player ?? bets.banker);
  return others ? gettext("+{amount} side", { amount: formatChips(others) }) : "";
}

/** @param {View} view @param {Standing} standing @returns {{row: HTMLElement, turn: () => void}} */
function faceDown(view, { seat, place, chips }) {
  const row = clone("secret-bet");
  const { name = "", colour } = seatOf(view, seat) ?? {};
  const bets = view.coup.bets[seat];
  row.dataset.colour = String(colour);
  setText(find(row, "i"), String(place));
  setText(find(row, "bdi"), name);
  setText(find(row, ".bettor small"), formatChips(chips));

  function turn() {
    const amount = formatChips(bets.player ?? bets.banker);
    const stake = bets.player ? gettext("{amount} on Player", { amount }) : gettext("{amount} on Banker", { amount });
    row.removeAttribute("aria-hidden");
    row.dataset.side = bets.player ? "player" : "banker";
    setText(find(row, ".sealed b"), stake);
    setText(find(row, ".sealed small"), smallPrint(bets, chips));
  }
  return { row, turn };
}

export function startUnveiling() {
  const board = clone("unveiling");
  const state = { timer: 0, speed: 1 };

  function putAway() {
    clearTimeout(state.timer);
    if (board.contains(document.activeElement)) findAll(document, ".move")[0]?.focus();
    board.remove();
  }

  /** @param {{turn: () => void}[]} waiting @param {number} pause */
  function turnLast(waiting, pause) {
    waiting.pop()?.turn();
    state.timer = waiting.length
      ? setTimeout(turnLast, pause / state.speed, waiting, pause)
      : setTimeout(putAway, TIME_TO_READ / state.speed);
  }

  /** @param {View} view */
  function unveil(view) {
    const bets = view.standings.filter(({ seat }) => view.coup.bets[seat]).map((standing) => faceDown(view, standing));
    find(board, "ol").replaceChildren(...bets.map(({ row }) => row));
    setAttribute(find(board, "ol"), "data-crowded", bets.length > CROWD);
    find(document, ".table").after(board);
    const pause = Math.min(EACH_BET, ALL_BETS / bets.length);
    state.timer = setTimeout(turnLast, pause, bets, pause);
  }

  board.addEventListener("click", putAway);
  onTurn(putAway);
  onView((view, before) => {
    const { id, step, cards } = view.coup;
    const inTime = ["slide", "squeeze"].includes(step) && !cards.some(({ face }) => face);
    state.speed = can(view, "hand_back") ? HURRY : 1;
    if (!inTime || id !== before?.coup.id) putAway();
    else if (before.coup.secret) unveil(view);
  });
}
