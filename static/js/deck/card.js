// A card as an element of the page.

import { STOCK, back, indices, largeIndex, picture } from "./art.js";

const RANK_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];

/** @param {string | null} face */
export function cardName(face) {
  if (!face) return "Face-down card";
  const rank = RANK_NAMES["A23456789TJQK".indexOf(face.charAt(0))];
  return `${rank} of ${SUIT_NAMES["SHDC".indexOf(face.charAt(1))]}`;
}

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
