// What a bent card has given away: the ranks that it can still be, from what has come into sight.

import { FRAME, RANKS, pipsOf, rankIndex } from "../deck/marks.js";
import { gettext } from "../i18n.js";
import { pastCrease } from "./fold.js";
import { CENTRE, plus } from "./grip.js";

/** @import {Fold} from "./fold.js" */
/** @import {Point} from "./grip.js" */

/** In card widths: a line must be this far over the crest, and a pip's middle this near to it. */
const MARGIN = 0.03;

/** @type {Point[]} */
const FRAME_CORNERS = [-1, 1].flatMap((x) =>
  [-1, 1].map((y) => /** @type {Point} */ ([x * FRAME[0], y * FRAME[1]])),
);

/** @type {(rank: string, reversed: boolean) => Point[]} */
const marksOf = (rank, reversed) => ("JQK".includes(rank) ? FRAME_CORNERS : pipsOf(rank, reversed));

/** @type {Map<string, Point>} Every place where some rank has a mark. */
const PLACES = new Map(
  RANKS.flatMap((rank) => [...marksOf(rank, false), ...marksOf(rank, true)]).map((at) => [
    `${at}`,
    at,
  ]),
);

/**
 * The places on the face that a fold brings into sight. Every rank has the same marks left and
 * right, so it does not matter that the face is mirrored.
 * @param {Fold} fold
 */
export function placesInSight(fold) {
  return [...PLACES].flatMap(([place, at]) => {
    const overCrest = pastCrease(fold, plus(CENTRE, at, 1 / 500)) - fold.crest.length;
    return overCrest > (FRAME_CORNERS.includes(at) ? MARGIN : -MARGIN) ? [place] : [];
  });
}

/**
 * The ranks that look the same as this face in the places seen. A seven may lie either way up.
 * @type {(face: string, reversed: boolean, seen: Set<string>) => string[]}
 */
export function ranksLeft(face, reversed, seen) {
  /** @type {(rank: string, way: boolean) => string} */
  const look = (rank, way) => marksOf(rank, way).filter((at) => seen.has(`${at}`)).sort().join();
  const sight = look(face[0], reversed);
  return RANKS.filter((rank) => look(rank, false) === sight || look(rank, true) === sight);
}

/** @param {string[]} ranks */
function listed(ranks) {
  const others = ranks.map(rankIndex);
  const last = others.pop() ?? "";
  return others.length ? gettext("{others} or {last}", { others: others.join(", "), last }) : last;
}

/** @type {Record<string, (values: {ranks: string}) => string>} The table's name for each family. */
const FAMILIES = {
  A23: (values) => gettext("No sides: {ranks}", values),
  45: (values) => gettext("Two sides: {ranks}", values),
  678: (values) => gettext("Three sides: {ranks}", values),
  "9T": (values) => gettext("Four sides: {ranks}", values),
  JQK: (values) => gettext("A frame: {ranks}", values),
};

/** What a reader of pips would call out, or "" while it could be anything. @param {string[]} left */
export function callOut(left) {
  if (left.length === RANKS.length) return "";
  if (left.join("") === "A23456789T") return gettext("No frame: not a picture");
  const values = { ranks: listed(left) };
  return FAMILIES[left.join("")]?.(values) ?? gettext("It must be {ranks}", values);
}
