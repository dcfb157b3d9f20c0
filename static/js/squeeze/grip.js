// Where a hand takes a card and how far it can pull. Lengths are card widths, measured from the
// top left corner of the card's back.

/** @typedef {[x: number, y: number]} Point */

export const HEIGHT = 1.4;

/** @type {Point} */
export const CENTRE = [0.5, HEIGHT / 2];

const CORNER_REACH = 0.2;
const EDGE_REACH = 0.16;
const SKEW = 0.1;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(a: Point, b: Point, times?: number) => Point} */
export const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => plus(a, b, -1);

/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

/** @type {(a: Point) => Point} */
export const unit = ([x, y]) => [x / Math.hypot(x, y), y / Math.hypot(x, y)];

/** @type {(point: Point, quarters: number) => Point} Clockwise on the screen. */
export const turned = ([x, y], quarters) => (quarters % 4 ? turned([-y, x], quarters - 1) : [x, y]);

/** @type {(point: Point) => Point} */
const onCard = ([x, y]) => [clamp(x, 0, 1), clamp(y, 0, HEIGHT)];

/** @type {(point: Point) => Point} Into the card from each edge that the point lies on. */
export const inward = ([x, y]) => [
  Number(x <= 0) - Number(x >= 1),
  Number(y <= 0) - Number(y >= HEIGHT),
];

/**
 * The edge or corner that a drag takes hold of. From the middle of the card it is the edge that
 * the drag moves away from, so that no drag does nothing.
 * @param {Point} touch
 * @param {Point} heading
 * @returns {Point}
 */
export function gripFor(touch, heading) {
  const [x, y] = onCard(touch);
  const [side, end] = [x < 0.5 ? 0 : 1, y < HEIGHT / 2 ? 0 : HEIGHT];
  const [toSide, toEnd] = [Math.abs(x - side), Math.abs(y - end)];
  if (Math.max(toSide, toEnd) < CORNER_REACH) return [side, end];
  if (Math.min(toSide, toEnd) < EDGE_REACH) return toSide < toEnd ? [side, y] : [x, end];
  const sideways = Math.abs(heading[0]) > Math.abs(heading[1]);
  return sideways ? [heading[0] > 0 ? 0 : 1, y] : [x, heading[1] > 0 ? 0 : HEIGHT];
}

/**
 * The part of a drag that the card follows. It is never pulled outward, and an edge held in two
 * thumbs skews only a little, so a wobbling finger cannot lay the whole face bare.
 * @param {Point} grip
 * @param {Point} drag
 * @returns {Point}
 */
export function give(grip, drag) {
  const [inX, inY] = inward(grip);
  const x = clamp(drag[0] * inX, 0, 1);
  const y = clamp(drag[1] * inY, 0, HEIGHT);
  const skew = (/** @type {number} */ along, /** @type {number} */ depth) =>
    clamp(along, -SKEW * depth ** 2, SKEW * depth ** 2);
  return [inX ? x * inX : skew(drag[0], y), inY ? y * inY : skew(drag[1], x)];
}
