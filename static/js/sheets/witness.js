// What this browser saw of a shoe, and the check of it once the secret is out. The shuffle is
// written again here on purpose: a check that asked the server would prove nothing.

import { gettext } from "../i18n.js";

/** @typedef {import("protocol").View} View */

/**
 * @typedef {object} Seen
 * @property {import("protocol").Shoe} shoe Each value as it was first shown.
 * @property {number} since The coup in which the commitment was first seen, or 0 before the cut.
 * @property {(string | null)[]} cards In the order that they left the shoe, after the burn.
 * @property {string[]} salts Those that this browser sent with a cut.
 * @property {boolean} altered Whether the table ever contradicted what it had shown.
 */

const RANKS = "A23456789TJQK";
const SUITS = "SHDC";
const FIXED = /** @type {const} */ (["commitment", "decks", "cut", "salt", "burn"]);

/** @param {View} view @returns {Seen} */
export function firstSight({ score: { shoe }, coup }) {
  const since = shoe.cut === null ? 0 : coup.number;
  return { shoe: { ...shoe }, since, cards: [], salts: [], altered: false };
}

/**
 * Adds a view of the same shoe to what was seen. Nothing seen is ever replaced.
 * @param {Seen} seen
 * @param {View} view
 */
export function witness(seen, { score, coup, you }) {
  // The host may choose another number of decks until the cut.
  if (seen.shoe.cut === null) seen.shoe.decks = score.shoe.decks;
  for (const key of FIXED) {
    if (seen.shoe[key] === null) Object.assign(seen.shoe, { [key]: score.shoe[key] });
    else if (seen.shoe[key] !== score.shoe[key]) seen.altered = true;
  }
  /** @param {number} place @param {string | null | undefined} face */
  function see(place, face) {
    if (face && (seen.cards[place] ??= face) !== face) seen.altered = true;
  }
  const finished = score.coups.map(({ player, banker }) =>
    [0, 1, 2].flatMap((card) => [player[card], banker[card]]).filter(Boolean),
  );
  finished.flat().forEach((face, place) => see(place, face));
  const before = finished.slice(0, coup.number - 1).flat().length;
  for (const { card, face } of coup.cards) see(before + card - 1, face ?? you.faces[card]);
}

/** @param {string} text */
async function hash(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} secret @param {string} salt @param {number} cut @param {number} decks */
async function shuffled(secret, salt, cut, decks) {
  const cards = await Promise.all(
    Array.from({ length: 52 * decks }, async (_, number) => ({
      face: RANKS.charAt(number % 13) + SUITS.charAt(Math.floor(number / 13) % 4),
      key: await hash(`${secret}:${salt}:${number}`),
    })),
  );
  const faces = cards.sort((a, b) => (a.key < b.key ? -1 : 1)).map((card) => card.face);
  return [...faces.slice(cut), ...faces.slice(0, cut)];
}

/**
 * The first thing that is wrong, or null.
 * @param {Seen} seen
 * @param {string} secret
 */
export async function fault({ shoe, cards, altered }, secret) {
  if (altered) return gettext("the table changed a card, the cut or the commitment after showing it");
  if ((await hash(secret)) !== shoe.commitment) return gettext("its secret does not match its commitment");
  if (shoe.salt === null || shoe.cut === null) {
    return cards.length ? gettext("cards were dealt with no cut") : null;
  }
  const [shown = "", ...rest] = await shuffled(secret, shoe.salt, shoe.cut, shoe.decks);
  if (shown !== shoe.burn) return gettext("the card shown for the burn was not the first in the shoe");
  const dealt = rest.slice(Math.min(RANKS.indexOf(shown.charAt(0)) + 1, 10));
  const wrong = cards.findIndex((face, place) => face && face !== dealt[place]);
  if (wrong < 0) return null;
  const card = { number: wrong + 1, seen: String(cards[wrong]), due: dealt[wrong] };
  return gettext("card {number} was {seen}, and should be {due}", card);
}
