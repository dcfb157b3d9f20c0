// Amounts as piles of chips, and how the piles share an area. Nothing here touches the page.

/** @import {Box, Point} from "./layout.js" */

/** In chip widths: the top of a chip as it is seen from a seat, and its edge. */
const [FACE, EDGE] = [0.52, 0.125];
const [FULL_PILE, TALLEST] = [13, 18];

/**
 * A label gives a name and amount, an initial and amount, or just an initial. Lengths are in lines of
 * text, and `chipShare` is how much of its place's width a pile may take: winnings come beside it.
 */
const LABELS = [
  { label: "name", width: 5.2, height: 2.3, chipShare: 0.55, smallestChip: 2.1 },
  { label: "amount", width: 3.2, height: 1.2, chipShare: 0.55, smallestChip: 1.3 },
  { label: "initial", width: 1.2, height: 1.2, chipShare: 0.75, smallestChip: 0 },
];

/**
 * Largest first. Whatever is less than the smallest chip is one piece of change.
 * @param {number} amount
 * @param {number[]} rack Rising.
 * @returns {number[]}
 */
function inFewChips(amount, rack) {
  if (amount <= 0) return [];
  // A payout can be thousands of times the largest chip, so each kind is counted out at once.
  const chip = rack.filter((value) => value <= amount).at(-1) ?? amount;
  const count = Math.min(Math.floor(amount / chip), 2 * TALLEST);
  return [...Array(count).fill(chip), ...inFewChips(amount % chip, rack)];
}

/**
 * The chips for an amount, from the bottom up, and the pile's size in chip widths. One large chip
 * would look less than two small ones, so large ones are changed until the height suits the amount.
 * @param {number} amount
 * @param {number[]} rack Rising.
 */
export function pileOf(amount, rack) {
  const wanted = Math.min(TALLEST, 1 + FULL_PILE * (amount / rack[rack.length - 1]) ** 0.45);
  let chips = inFewChips(amount, rack);
  for (const chip of [...rack].reverse()) {
    const change = inFewChips(
      chip,
      rack.filter((value) => value < chip),
    );
    const exact = change.length > 1 && change.every((value) => rack.includes(value));
    while (exact && chips.includes(chip) && chips.length + change.length - 1 <= wanted + 1) {
      chips.splice(chips.indexOf(chip), 1);
      chips = [...chips, ...change].sort((a, b) => b - a);
    }
  }
  const edge = EDGE * Math.min(1.25, wanted / chips.length);
  return { chips, edge, height: FACE + edge * chips.length };
}

/**
 * Rows of piles in a box, with the fullest labels that leave the chips a fair size.
 * @param {Box} box
 * @param {number} count
 * @param {number} tallest In chip widths.
 * @param {number} text The height of a line.
 */
export function arrange(box, count, tallest, text) {
  const ways = LABELS.flatMap((kind) =>
    Array.from({ length: count }, (_, n) => {
      const [rows, columns] = [n + 1, Math.ceil(count / (n + 1))];
      const cell = { width: box.width / columns, height: box.height / rows };
      const headroom = cell.height - kind.height * text;
      const chip = Math.min(cell.width * kind.chipShare, headroom / tallest, text * 3.2);
      const fits = cell.width >= kind.width * text && chip >= kind.smallestChip * text;
      return { ...kind, rows, columns, cell, chip, fits };
    }).sort((a, b) => b.chip - a.chip),
  );
  const way = ways.find(({ fits }) => fits) ?? ways[ways.length - count];
  const { rows, columns, cell, label } = way;
  const chip = Math.max(way.chip, text * 1.2);
  const pitch = Math.min(cell.width, Math.max(way.width * text * 1.25, chip * 2.3));
  const spare = Math.max(0, cell.height - chip * tallest - way.height * text) / 2;
  /** Where each pile meets its label. @type {Point[]} */
  const feet = Array.from({ length: count }, (_, n) => {
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: box.x + ((n % columns) - (inRow - 1) / 2) * pitch,
      y: box.y + (row + 1 - rows / 2) * cell.height - way.height * text - spare,
    };
  });
  return { label, chip, feet, pitch };
}
