// A third card's thirteen ranks, laid out by what each would do.

import { RANKS, rankIndex } from "../deck/marks.js";
import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";

/** In the order of the row. Some are outcomes for your own bet, and some for the hands. */
const OUTCOMES = {
  win: gettext("You win"),
  player: gettext("Player wins"),
  tie: gettext("Tie"),
  open: gettext("Still open"),
  banker: gettext("Banker wins"),
  lose: gettext("You lose"),
};

/** @param {string} rank */
function tile(rank) {
  const element = clone("rank");
  element.dataset.rank = rank;
  setText(element, rankIndex(rank));
  return element;
}

/** @param {HTMLElement} root @param {Record<string, string> | null} outcomes By rank. */
export function showRanks(root, outcomes) {
  const row = find(root, ".ranks");
  const key = JSON.stringify(outcomes);
  if (row.dataset.key === key) return;
  row.dataset.key = key;
  row.hidden = !outcomes;
  const groups = Object.entries(OUTCOMES).flatMap(([outcome, label]) => {
    const ranks = RANKS.filter((rank) => outcomes?.[rank] === outcome);
    if (!ranks.length) return [];
    const group = clone("rank-group");
    group.dataset.outcome = group.dataset.side = outcome;
    group.style.flexGrow = String(ranks.length);
    setText(find(group, "dt"), label);
    find(group, "dd").append(...ranks.map(tile));
    return group;
  });
  row.replaceChildren(...groups);
}

/** @param {HTMLElement} root @param {string[]} left The ranks that the card can still be. */
export function dropRanks(root, left) {
  for (const tile of findAll(root, "[data-rank]")) {
    setAttribute(tile, "aria-hidden", !left.includes(tile.dataset.rank ?? "") && "true");
  }
}
