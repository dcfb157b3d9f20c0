// What is printed on each card: pips, indices and the back.

import { COURTS, court } from "./courts.js";
import { pipsOf } from "./marks.js";
import {
  INK,
  box,
  circle,
  doubleEnded,
  line,
  lozenge,
  mirrored,
  place,
  polar,
  repeat,
  shape,
} from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

const STEM = "M-3,14Q-4,42 -19,52H19Q4,42 3,14Z";

/** @type {Record<string, string>} Each is 88 wide and 104 high. */
const SUITS = {
  S: `M0,-52C-12,-28 -44,-14 -44,12C-44,38 -12,42 0,18C12,42 44,38 44,12C44,-14 12,-28 0,-52Z${STEM}`,
  H: "M0,50C10,26 44,4 44,-22C44,-54 6,-56 0,-26C-6,-56 -44,-54 -44,-22C-44,4 -10,26 0,50Z",
  D: "M0,-54Q19,-24 43,0Q19,24 0,54Q-19,24 -43,0Q-19,-24 0,-54Z",
  C: circle(0, -28, 23) + circle(-22, 11, 22) + circle(22, 11, 22) + circle(0, -2, 15) + STEM,
};

/** @type {Record<string, string>} Strokes 52 high, so that no font is needed. */
const RANKS = {
  A: "M-18,26L0,-26L18,26M-12,11H12",
  2: "M-14,-14C-13,-31 15,-30 15,-12C15,0 -8,12 -15,26H16",
  3: "M-13,-26H14L-2,-6C22,-6 20,26 0,26Q-11,26 -15,18",
  4: "M8,26V-26L-17,12H18",
  5: "M13,-26H-10L-13,-3C4,-12 16,-3 16,10C16,28 -8,31 -15,19",
  6: `M7,-26Q-15,-8 -16,10${circle(0, 10, 16)}`,
  7: "M-15,-26H16L-6,26",
  8: circle(0, -14.5, 12) + circle(0, 12, 14.5),
  9: `M-7,26Q15,8 16,-10${circle(0, -10, 16)}`,
  T: "M-24,-20L-17,-26V26M-3,-13C-3,-31 22,-31 22,-13V13C22,31 -3,31 -3,13Z",
  J: "M0,-26H12V11C12,31 -14,31 -14,13",
  Q: "M-17,-7C-17,-33 17,-33 17,-7V6C17,32 -17,32 -17,6ZM3,11L20,29",
  K: "M-13,-26V26M15,-26L-13,6M-3,-5L17,26",
};

export const STOCK = shape(box(250, 350, 26), INK.paper);

/** @param {string} face */
const inkOf = (face) => ("HD".includes(face.charAt(1)) ? INK.red : INK.black);

/** @param {string} face */
const pipOf = (face) => [shape(SUITS[face.charAt(1)] ?? "", inkOf(face))];

/** @type {(face: string, weight: number) => Shape[]} */
const rankOf = (face, weight) => [line(RANKS[face.charAt(0)] ?? "", inkOf(face), weight)];

/** @param {string} face */
function ace(face) {
  // The ornament keeps to the centre column, so that the long edge still shows no side.
  const plume = [
    line("M0,-88V-170M-13,-88V-144M13,-88V-144M-26,-88V-116M26,-88V-116", INK.gold, 3),
    shape(lozenge(0, -190, 8, 14), INK.gold),
  ];
  return [...doubleEnded(plume), ...place(pipOf(face), 0, 0, 1.3)];
}

/**
 * A face without its indices.
 * @param {string} face
 * @param {boolean} reversed Which way up a seven lies.
 * @returns {Shape[]}
 */
export function picture(face, reversed) {
  const rank = face.charAt(0);
  const figure = COURTS[rank];
  if (figure) return court(figure, face.charAt(1), pipOf(face));
  if (rank === "A") return ace(face);
  return pipsOf(rank, reversed).flatMap(([x, y]) => place(pipOf(face), x, y, 1, y > 0 ? 180 : 0));
}

/** @param {string} face */
export const indices = (face) =>
  doubleEnded([
    ...place(rankOf(face, 7.5), -213, -300, 0.84),
    ...place(pipOf(face), -213, -249, 0.36),
  ]);

/**
 * A face for a card too small to count pips on.
 * @param {string} face
 */
export const largeIndex = (face) => [
  ...(face.charAt(0) in COURTS ? [line(box(226, 326, 12), INK.gold, 16)] : []),
  ...place(rankOf(face, 10), -55, -145, 4.7),
  ...place(pipOf(face), 70, 170, 2.5),
];

/** @returns {Shape[]} */
export function back() {
  const { wine, gold, straw } = INK;
  const scale = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x - 26},${y}Q${x - 22},${y - 30} ${x},${y - 38}Q${x + 22},${y - 30} ${x + 26},${y}` +
    `M${x},${y}V${y - 27}M${x},${y}L${x - 12},${y - 20}M${x},${y}L${x + 12},${y - 20}`;
  const scales = repeat(8, (row) =>
    repeat(8 - (row % 2), (i) => scale(i * 52 - 182 + (row % 2) * 26, -row * 38 - 2)),
  );
  const burst = repeat(
    36,
    (i) => `M${polar(0, 0, 36, i * 10)}L${polar(0, 0, i % 2 ? 66 : 82, i * 10)}`,
  );
  return [
    shape(box(228, 328, 12), wine),
    ...doubleEnded([line(scales, "#a8683a", 2)]),
    line(box(210, 310, 2), gold, 3),
    line(box(218, 318, 6), gold, 1.5),
    shape(lozenge(0, 0, 150, 226), wine, gold, 5),
    line(lozenge(0, 0, 136, 205), gold, 1.6),
    ...doubleEnded([
      line(`M0,-100V-176${mirrored("M13,-99L13,-154M26,-96L26,-134M39,-92L39,-114")}`, gold, 4),
    ]),
    line(circle(0, 0, 91), gold, 3),
    line(burst, straw, 2.4),
    shape(circle(0, 0, 29), gold),
    shape(lozenge(0, 0, 13, 20), wine),
  ];
}
