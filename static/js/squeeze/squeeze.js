// One hand's large cards, from the croupier's call until they lie turned. On an upright phone one
// is large and the other waits aside.

import { cardElement, isReversed } from "../deck/card.js";
import { RANKS } from "../deck/marks.js";
import { find, setAttribute } from "../dom.js";
import { bend, createBendable, drop, open, printFace, removeBendable } from "./bendable.js";
import { liftedShare } from "./fold.js";
import { clamp } from "./grip.js";
import { practicePose } from "./motion.js";
import { placesInSight, ranksLeft } from "./reading.js";
import { BEND_MS, fromWire } from "./wire.js";

/** @import {Bend, DealtCard, View} from "protocol" */

/**
 * @typedef {object} Held
 * @property {number} number
 * @property {import("./bendable.js").Bendable} card
 * @property {boolean} looked
 * @property {Set<string>} seen The places on its face that this screen has uncovered.
 * @property {string[]} ranks Those that it can still be.
 */

/**
 * @typedef {object} Squeeze
 * @property {HTMLElement} box
 * @property {number} coup
 * @property {boolean} mine
 * @property {Held[]} hand
 * @property {Held} large
 * @property {boolean} turned
 * @property {Held} [practising] The card in a practice player's hands.
 * @property {{swap: number, silence: number, practice: number}} timers
 * @property {() => void} onChange There is something new to say about the cards.
 */

/** With no word for this long the squeezer has gone, and the card falls flat. */
const SILENCE_MS = 2000;
/** How long a card that has been looked at stays large before the other takes its place. */
const ADMIRE_MS = { mine: 1500, shown: 1000, private: 300 };

/** For the creak. @param {number} share */
const announceBend = (share) => dispatchEvent(new CustomEvent("cardbend", { detail: share }));

/**
 * @param {Pick<Squeeze, "box" | "coup" | "mine" | "onChange">} setting
 * @param {DealtCard[]} cards
 * @param {import("./pace.js").Pace} pace
 */
export function createSqueeze(setting, cards, pace) {
  const hand = cards.map(({ card: number }) => {
    const card = createBendable(isReversed(setting.coup, number), pace, {
      onBend(fold, faceIsOn) {
        announceBend(clamp(liftedShare(fold), 0, 1));
        if (faceIsOn) read(squeeze, held, placesInSight(fold));
      },
      onOpen() {
        held.ranks = RANKS.filter((rank) => card.face?.startsWith(rank));
        showAside(squeeze);
        squeeze.onChange();
      },
    });
    /** @type {Held} */
    const held = { number, card, looked: false, seen: new Set(), ranks: RANKS };
    return held;
  });
  const timers = { swap: 0, silence: 0, practice: 0 };
  /** @type {Squeeze} */
  const squeeze = { ...setting, hand, large: hand[0], turned: false, timers };
  find(squeeze.box, ".squeeze-felt").append(...hand.map(({ card }) => card.slot));
  showAside(squeeze);
  return squeeze;
}

/** @param {Squeeze} squeeze */
export function endSqueeze({ timers, hand }) {
  Object.values(timers).forEach(clearTimeout);
  for (const { card } of hand) removeBendable(card);
  announceBend(0);
}

/** @param {Squeeze} squeeze */
export const nextToLook = ({ hand }) => hand.find(({ looked }) => !looked);

/** @param {Squeeze} squeeze */
export const otherCard = ({ hand, large }) => hand.find((held) => held !== large);

/** The face, once all of it has been seen here. @param {Held} held */
export const openFace = ({ card }) => (card.isOpen && !card.rolling ? card.face : null);

/** @param {Squeeze} squeeze @param {Held} held @param {string[]} places */
function read(squeeze, held, places) {
  const { face, reversed } = held.card;
  if (!face || places.every((place) => held.seen.has(place))) return;
  for (const place of places) held.seen.add(place);
  held.ranks = ranksLeft(face, reversed, held.seen);
  squeeze.onChange();
}

/** @param {Squeeze} squeeze */
function showAside(squeeze) {
  const small = otherCard(squeeze);
  const aside = find(squeeze.box, ".squeeze-aside");
  for (const held of squeeze.hand) held.card.slot.classList.toggle("is-aside", held === small);
  aside.hidden = !small;
  if (!small) return;
  const face = openFace(small);
  aside.classList.toggle("is-looked", small.looked && !face);
  aside.classList.toggle("is-flipped", small.card.slot.matches(".is-flipped"));
  if (aside.dataset.face === String(face)) return;
  setAttribute(aside, "data-face", String(face));
  find(aside, ".squeeze-small").replaceChildren(cardElement(face, { small: true }));
}

/** @param {Squeeze} squeeze @param {Held} held */
export function enlarge(squeeze, held) {
  clearTimeout(squeeze.timers.swap);
  if (held === squeeze.large) return;
  squeeze.large = held;
  showAside(squeeze);
  squeeze.onChange();
}

/** Both cards turn together, so that they lie the same way on every screen. @param {Squeeze} squeeze @param {number} turn */
export function rotateHand({ hand }, turn) {
  for (const { card, looked } of hand) if (!looked) drop(card, turn);
}

/** @param {Squeeze} squeeze @param {Held} held */
export function markLooked(squeeze, held) {
  const { card } = held;
  held.looked = true;
  card.slot.classList.add("is-looked");
  if (card.face) open(card, card.width ? "roll" : "at once");
  else drop(card, 0);
  announceBend(0);
  const next = nextToLook(squeeze);
  const wait = ADMIRE_MS[squeeze.mine ? "mine" : card.face ? "shown" : "private"];
  if (next && held === squeeze.large) squeeze.timers.swap = setTimeout(enlarge, wait, squeeze, next);
  showAside(squeeze);
  squeeze.onChange();
}

/** @param {Squeeze} squeeze @param {View} view */
export function followView(squeeze, { coup, you, seats, house }) {
  for (const held of squeeze.hand) {
    const { face, shown, looked } = coup.cards[held.number - 1];
    const known = face ?? shown ?? you.faces[held.number];
    if (known) printFace(held.card, known);
    if (looked && !held.looked) markLooked(squeeze, held);
    if (known && (face || held.looked)) open(held.card, "flip");
  }
  if (squeeze.turned) Object.values(squeeze.timers).forEach(clearTimeout);
  const bot = seats.some((seat) => seat.id === coup.awaited && seat.bot);
  practise(squeeze, bot && !house.paused && !squeeze.turned ? nextToLook(squeeze) : undefined);
}

/** @param {Squeeze} squeeze @param {Bend} message */
export function followBend(squeeze, message) {
  const held = squeeze.hand.find(({ number }) => number === message.card);
  if (squeeze.mine || squeeze.turned || message.coup !== squeeze.coup || !held || held.looked) return;
  if (held !== squeeze.large || message.turn !== held.card.pose.turn) rotateHand(squeeze, message.turn);
  enlarge(squeeze, held);
  bend(held.card, fromWire(message));
  clearTimeout(squeeze.timers.silence);
  squeeze.timers.silence = setTimeout(() => drop(held.card), SILENCE_MS);
}

/** A practice player sends no bends, so every screen draws the same ones for it. @param {Squeeze} squeeze @param {Held} [held] */
function practise(squeeze, held) {
  const { timers, practising, box, coup } = squeeze;
  if (held === practising) return;
  clearInterval(timers.practice);
  if (practising) drop(practising.card);
  squeeze.practising = held;
  if (!held) return;
  const start = performance.now();
  timers.practice = setInterval(() => {
    const share = Math.min(1, (performance.now() - start) / Number(box.dataset.practiceLook));
    bend(held.card, practicePose(coup + held.number, share));
    if (share === 1) clearInterval(timers.practice);
  }, BEND_MS);
}
