// What tells one rank from another, and where it is on the card. Lengths are as in shapes.js.

export const RANKS = [..."A23456789TJQK"];

/** A rank as it is printed in a card's corner. @param {string} rank */
export const rankIndex = (rank) => (rank === "T" ? "10" : rank);

/** @type {[x: number, y: number]} A corner of the line round a figure. */
export const FRAME = [166, 294];

const TWO_SIDES = [0, 1];
const THREE_SIDES = [0, 1 / 2, 1];
const FOUR_SIDES = [0, 1 / 3, 2 / 3, 1];

/** @type {Record<string, [side: number[], centre: number[]]>} From the top row, 0, to the last, 1. */
const PIP_ROWS = {
  A: [[], [1 / 2]],
  2: [[], [0, 1]],
  3: [[], [0, 1 / 2, 1]],
  4: [TWO_SIDES, []],
  5: [TWO_SIDES, [1 / 2]],
  6: [THREE_SIDES, []],
  7: [THREE_SIDES, [1 / 4]],
  8: [THREE_SIDES, [1 / 4, 3 / 4]],
  9: [FOUR_SIDES, [1 / 2]],
  T: [FOUR_SIDES, [1 / 6, 5 / 6]],
};
const SIDE_COLUMN = 124;
const ROWS_HEIGHT = 440;

/**
 * The middle of each pip. Only a seven's odd pip moves when it is reversed: side pips that turned
 * with it would give it away.
 * @type {(rank: string, reversed: boolean) => [x: number, y: number][]}
 */
export function pipsOf(rank, reversed) {
  const [side, centre] = PIP_ROWS[rank] ?? [[], []];
  /** @type {(x: number, rows: number[], way?: number) => [number, number][]} */
  const column = (x, rows, way = 1) => rows.map((row) => [x, way * (row - 0.5) * ROWS_HEIGHT]);
  return [
    ...column(-SIDE_COLUMN, side),
    ...column(SIDE_COLUMN, side),
    ...column(0, centre, reversed && rank === "7" ? -1 : 1),
  ];
}
