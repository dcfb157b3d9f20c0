// A card as an element of the page.

import { gettext } from "../i18n.js";
import { STOCK, back, indices, largeIndex, picture } from "./art.js";

/** @type {Record<string, string>} */
const RANK_NAMES = {
  A: gettext("Ace"),
  2: gettext("Two"),
  3: gettext("Three"),
  4: gettext("Four"),
  5: gettext("Five"),
  6: gettext("Six"),
  7: gettext("Seven"),
  8: gettext("Eight"),
  9: gettext("Nine"),
  T: gettext("Ten"),
  J: gettext("Jack"),
  Q: gettext("Queen"),
  K: gettext("King"),
};

/** @type {Record<string, (rank: string) => string>} */
const IN_SUIT = {
  S: (rank) => gettext("{rank} of spades", { rank }),
  H: (rank) => gettext("{rank} of hearts", { rank }),
  D: (rank) => gettext("{rank} of diamonds", { rank }),
  C: (rank) => gettext("{rank} of clubs", { rank }),
};

/** @param {string | null} face */
export const cardName = (face) =>
  face ? IN_SUIT[face[1]](RANK_NAMES[face[0]]) : gettext("Face-down card");

/**
 * Which way up a seven is dealt: the same on every screen, and no clue to the card.
 * @param {number} coup
 * @param {number} card
 */
export const isReversed = (coup, card) => Math.imul(coup * 7 + card, 0x9e3779b1) < 0;

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @type {(face: string | null, small: boolean, reversed: boolean) => import("./shapes.js").Shape[]} */
function printOf(face, small, reversed) {
  if (!face) return back();
  return small ? largeIndex(face) : [...picture(face, reversed), ...indices(face)];
}

/**
 * @param {string | null} face Null for a face-down card.
 * @param {{small?: boolean, reversed?: boolean}} [options] A small card has one large index.
 * @returns {HTMLElement}
 */
export function cardElement(face, { small = false, reversed = false } = {}) {
  const svg = svgElement("svg", {
    viewBox: "-250 -350 500 700",
    "aria-hidden": "true",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  for (const { d, fill, stroke, width, at } of [STOCK, ...printOf(face, small, reversed)]) {
    svg.append(svgElement("path", { d, fill, stroke, "stroke-width": width, transform: `${at}` }));
  }
  const card = document.createElement("div");
  card.className = "card";
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", cardName(face));
  card.append(svg);
  return card;
}
