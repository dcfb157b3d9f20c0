// The shape of a bent card, seen from above. Past a straight crease the card rises, curls back
// over itself and shows its underside. Lengths are card widths, as in grip.js.

import { CENTRE, HEIGHT, clamp, dot, inward, minus, plus, turned, unit } from "./grip.js";

/** @typedef {import("./grip.js").Point} Point */

/**
 * A line on the lifted part, parallel to the crease.
 * @typedef {object} Rib
 * @property {number} length How much card lies between it and the crease.
 * @property {number} out How far beyond the crease it appears: negative once it has curled back.
 * @property {number} height
 * @property {number} angle The slope that leads up to it: the face shows beyond a right angle.
 */

/**
 * @typedef {object} Fold
 * @property {Point} grip
 * @property {Point} toward The direction of the pull.
 * @property {number} lifted How much card lies between the grip and the crease.
 * @property {number} slide How far the whole card has slipped back under the hand.
 * @property {number} flatness 0 in the hand, 1 once the card has rolled right over.
 * @property {Rib[]} ribs
 * @property {Rib} crest The rib that stands upright, where the back ends and the face begins.
 */

const RIBS = 28;
/** The card slips back by this share of a square pull, which keeps the curl in the middle. */
const SLIDE = 0.38;
const PERSPECTIVE = 0.42;
const CORNER_RADIUS = 0.052;

/** @type {Point[]} */
export const CORNERS = [
  [1, HEIGHT],
  [0, HEIGHT],
  [0, 0],
  [1, 0],
];

const OUTLINE = CORNERS.flatMap((corner, quarter) =>
  [0, 1, 2, 3, 4, 5, 6].map((step) => {
    const angle = ((quarter + step / 6) * Math.PI) / 2;
    const hub = plus(corner, inward(corner), CORNER_RADIUS);
    return plus(hub, [Math.cos(angle), Math.sin(angle)], CORNER_RADIUS);
  }),
);

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = (from, to, share) => plus(from, minus(to, from), share);

/**
 * Card stock bends hardest where it leaves the table, and straightens towards the free edge.
 * @type {(grip: Point, toward: Point, lifted: number, slide: number, flatness: number) => Fold}
 */
function curl(grip, toward, lifted, slide, flatness) {
  const tightness = 3.8 / (1.04 - flatness);
  const fullAngle = mix(0.94, 1, flatness) * Math.PI;
  let rib = { length: 0, out: 0, height: 0, angle: 0 };
  let crest = rib;
  const ribs = [rib];
  for (let i = 1; i <= RIBS + 1; i++) {
    // The last rib runs straight on, for corners that lie farther out than the grip.
    const length = i > RIBS ? lifted + 2 : lifted * (i / RIBS) ** 1.5;
    const step = length - rib.length;
    const share = Math.min(1, (length - step / 2) / lifted);
    const angle = fullAngle * (1 - (1 - share) ** tightness);
    const [out, height] = [rib.out + step * Math.cos(angle), rib.height + step * Math.sin(angle)];
    rib = { length, out, height, angle };
    if (angle < Math.PI / 2) crest = rib;
    ribs.push(rib);
  }
  return { grip, toward, lifted, slide, flatness, ribs, crest };
}

/** How far the grip travels for each width of card lifted. */
const TRAVEL = 1 - curl([0, 0], [1, 0], 1, 0, 0).ribs[RIBS].out;

/**
 * The fold that puts the gripped point under the finger.
 * @param {Point} grip
 * @param {Point} drag
 */
export function foldOf(grip, drag) {
  const distance = Math.hypot(...drag);
  const toward = unit(distance ? drag : inward(grip));
  const squareness = Math.abs(toward[0] ** 2 - toward[1] ** 2);
  const slide = distance * SLIDE * mix(0.3, 1, squareness);
  return curl(grip, toward, Math.max(1e-6, (distance + slide) / TRAVEL), slide, 0);
}

/**
 * The fold part of the way to lying face up where the card lay face down.
 * @param {Fold} fold
 * @param {number} share
 */
export function rolledOver({ grip, toward, lifted, slide }, share) {
  const sideways = Math.abs(toward[0]) >= Math.abs(toward[1]);
  /** @type {Point} */
  const square = sideways ? [Math.sign(toward[0]), 0] : [0, Math.sign(toward[1])];
  const across = sideways ? 1 : HEIGHT;
  return curl(
    between(grip, plus(CENTRE, square, -across / 2), share),
    unit(between(toward, square, share)),
    mix(lifted, across, share),
    mix(slide, across, share),
    share,
  );
}

/** @type {(fold: Fold, point: Point) => number} Negative for a point still on the table. */
export const pastCrease = (fold, point) => fold.lifted - dot(minus(point, fold.grip), fold.toward);

/** @type {(fold: Fold) => number} How much of the card is lifted: 0.5 at the middle. */
export const liftedShare = (fold) => fold.lifted / (2 * dot(minus(CENTRE, fold.grip), fold.toward));

/** @type {(fold: Fold, length: number) => {out: number, height: number}} */
function ribAt({ ribs }, length) {
  const next = ribs.findIndex((rib) => rib.length >= length);
  if (next < 1) return { out: length, height: 0 };
  const [from, to] = [ribs[next - 1], ribs[next]];
  const share = (length - from.length) / (to.length - from.length);
  return { out: mix(from.out, to.out, share), height: mix(from.height, to.height, share) };
}

/** @type {(height: number) => number} What is nearer the eye looks longer. */
export const magnified = (height) => 1 + height * PERSPECTIVE;

/** @type {(fold: Fold, out: number) => Point} Where a rib is seen, level with the grip. */
export const seenAt = (fold, out) => plus(fold.grip, fold.toward, fold.lifted - fold.slide - out);

/**
 * Where a point of the card is seen.
 * @param {Fold} fold
 * @param {Point} point
 * @param {number} [lean] Moves it on by this much of its height, which gives its shadow.
 */
export function project(fold, point, lean = 0) {
  const { out, height } = ribAt(fold, pastCrease(fold, point));
  const crease = turned(fold.toward, 1);
  const along = dot(minus(point, fold.grip), crease);
  return plus(seenAt(fold, out - height * lean), crease, along * magnified(height));
}

/**
 * The card's outline, split at the crest into the part that shows its back and the part that
 * shows its face. It has a point on every rib, so that it curves when projected.
 * @param {Fold} fold
 */
export function outlines(fold) {
  /** @type {{back: Point[], face: Point[]}} */
  const parts = { back: [], face: [] };
  /** @type {(point: Point, length: number) => void} */
  const add = (point, length) => {
    if (length <= fold.crest.length) parts.back.push(point);
    if (length >= fold.crest.length) parts.face.push(point);
  };
  OUTLINE.forEach((from, i) => {
    const to = OUTLINE[(i + 1) % OUTLINE.length];
    const [start, end] = [pastCrease(fold, from), pastCrease(fold, to)];
    const crossed = fold.ribs.filter(({ length }) => (length - start) * (length - end) < 0);
    add(from, start);
    for (const { length } of start < end ? crossed : crossed.reverse()) {
      add(between(from, to, (length - start) / (end - start)), length);
    }
  });
  return parts;
}

/**
 * The thumb at one corner: the middle of its tip, the way to its root, and how far it has come in.
 * @param {Fold} fold
 * @param {Point} corner
 * @returns {{tip: Point, root: Point, presence: number}}
 */
export function thumbAt(fold, corner) {
  const { grip, toward, crest, flatness } = fold;
  const [inX, inY] = inward(corner);
  const crease = turned(toward, 1);
  const side = Math.sign(dot(minus(corner, CENTRE), crease)) || 1;
  const edgesHeld = Number(corner[0] === grip[0]) + Number(corner[1] === grip[1]);
  const pinched = edgesHeld === 2;
  const holding = pinched || (edgesHeld === 1 && !inward(grip).every(Boolean));
  // A pinching thumb lies along the margin, clear of the pips. Others come in from the side.
  /** @type {Point} */
  const margin = [-0.12 * inX, inY];
  const root = pinched
    ? plus(margin, toward, -2 * dot(margin, toward))
    : plus(turned(toward, 2), crease, (1.6 + 2.4 * Math.abs(toward[0])) * side);
  const index = plus(corner, [0.045 * inX, (pinched ? 0.1 : 0.15) * inY]);
  // A thumb that holds nothing arrives just before its corner comes over the crest.
  const risen =
    Math.max(pastCrease(fold, corner), pastCrease(fold, index)) -
    (holding ? 0 : Math.max(0, crest.length - 0.04));
  return {
    tip: project(fold, index),
    root: unit(root),
    presence: clamp(risen / 0.02, 0, 1) * clamp(1 - 4 * flatness, 0, 1),
  };
}
