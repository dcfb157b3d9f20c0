// What rides on the cards: who backs each hand, the totals, and each hand's chance.

import { formatChips } from "../chips.js";
import { cardElement } from "../deck/card.js";
import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { HANDS, MAIN_WAGERS, isMe } from "../table/view.js";

/** @import {Hand, View} from "protocol" */

const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

/** Rounding must not make a thing certain, or rule it out. @param {number} chance */
const inPercent = (chance) => percent.format(chance % 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance);

/** Those who do not fit are counted, and stay for a screen reader. @param {HTMLElement} list */
function fitBackers(list) {
  const rows = findAll(list, "li");
  const room = Math.max(1, Math.floor((list.clientHeight + 1) / (rows[0]?.offsetHeight || 1)));
  const others = rows.length - room;
  rows.forEach((row, place) => row.classList.toggle("visually-hidden", place >= room));
  setText(
    find(list.parentNode ?? list, ".others"),
    others > 0 ? ngettext("{count} more", "{count} more", others) : "",
  );
}

/** @param {HTMLElement} root */
export function startStakes(root) {
  const lists = findAll(root, ".backers");
  const sizer = new ResizeObserver(() => lists.forEach(fitBackers));
  for (const list of lists) sizer.observe(list);
}

/** You first, then the largest stakes. @param {HTMLElement} list @param {View} view @param {string} wager */
function showBackers(list, view, wager) {
  const backers = view.seats
    .map(({ id, name, colour }) => {
      return { name, colour, mine: isMe(view, id), stake: view.coup.bets[id]?.[wager] ?? 0 };
    })
    .filter(({ stake }) => stake)
    .sort((a, b) => Number(b.mine) - Number(a.mine) || b.stake - a.stake);
  const key = JSON.stringify(backers);
  if (list.dataset.key === key) return;
  list.dataset.key = key;
  const rows = backers.map(({ name, colour, mine, stake }) => {
    const row = clone("backer");
    row.dataset.colour = String(colour);
    setAttribute(row, "data-mine", mine);
    setText(find(row, "bdi"), mine ? gettext("You") : name);
    setText(find(row, "b"), formatChips(stake));
    return row;
  });
  list.replaceChildren(...rows);
  requestAnimationFrame(() => fitBackers(list));
}

/** @param {HTMLElement} camp @param {View} view @param {Hand} hand */
function showHand(camp, { coup }, hand) {
  const faces = coup.cards.filter((card) => card.hand === hand).map(({ face }) => face);
  const cards = find(camp, ".camp-cards");
  setText(find(camp, ".camp-total"), String(coup.totals[hand] ?? "?"));
  if (cards.dataset.key === JSON.stringify(faces)) return;
  cards.dataset.key = JSON.stringify(faces);
  cards.replaceChildren(...faces.map((face) => cardElement(face, { small: true })));
}

/** @param {HTMLElement} bar @param {View["coup"]["chances"]} chances */
function showChances(bar, chances) {
  setAttribute(bar, "data-over", !chances);
  if (!chances) return;
  bar.style.setProperty("--player-chance", String(chances.player));
  bar.style.setProperty("--banker-chance", String(chances.banker));
  for (const [side, chance] of Object.entries(chances)) {
    setText(find(bar, `[data-side=${side}] b`), inPercent(chance));
  }
}

/** @param {HTMLElement} root @param {View} view @param {Hand} inHand */
export function showStakes(root, view, inHand) {
  for (const wager of MAIN_WAGERS) showBackers(find(root, `[data-backs=${wager}]`), view, wager);
  for (const hand of HANDS) {
    const camp = find(root, `.camp[data-side=${hand}]`);
    setAttribute(camp, "data-in-hand", hand === inHand);
    showHand(camp, view, hand);
  }
  showChances(find(root, ".chances"), view.coup.chances);
}
