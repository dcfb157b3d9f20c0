// The deck is drawn as lists of shapes on a 500 x 700 card whose centre is the origin.

/**
 * @typedef {object} Shape
 * @property {string} d An SVG path.
 * @property {string} fill
 * @property {string} stroke
 * @property {number} width The stroke's width.
 * @property {DOMMatrix} at
 */

export const INK = {
  paper: "#f9f4e6",
  black: "#1b1a1f",
  red: "#b81d2a",
  gold: "#cfa144",
  straw: "#eedcab",
  navy: "#1d3560",
  teal: "#17696a",
  wine: "#5c1220",
  skin: "#f7e0c3",
};

/** @type {(d: string, fill: string, stroke?: string, width?: number) => Shape} */
export const shape = (d, fill, stroke = "none", width = 2.5) => ({
  d,
  fill,
  stroke,
  width,
  at: new DOMMatrix(),
});

/** @type {(d: string, stroke: string, width?: number) => Shape} */
export const line = (d, stroke, width) => shape(d, "none", stroke, width);

/** @type {(shapes: Shape[], x: number, y: number, scale?: number, degrees?: number) => Shape[]} */
export function place(shapes, x, y, scale = 1, degrees = 0) {
  const move = new DOMMatrix().translate(x, y).rotate(degrees).scale(scale);
  return shapes.map((each) => ({ ...each, at: move.multiply(each.at) }));
}

/** @type {(shapes: Shape[]) => Shape[]} */
export const upsideDown = (shapes) => place(shapes, 0, 0, 1, 180);

/** @type {(shapes: Shape[]) => Shape[]} */
export const doubleEnded = (shapes) => [...shapes, ...upsideDown(shapes)];

/**
 * A path and its reflection in the upright axis.
 * @param {string} d Absolute commands with "x,y" pairs.
 */
export const mirrored = (d) => d + d.replace(/-?[\d.]+(?=,)/g, (x) => String(-Number(x)));

/** @type {(x: number, y: number, radius: number) => string} */
export const circle = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0` +
  `a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** @type {(x: number, y: number, across: number, down: number) => string} */
export const lozenge = (x, y, across, down) =>
  `M${x},${y - down}L${x + across},${y}L${x},${y + down}L${x - across},${y}Z`;

/** @type {(x: number, y: number, radius: number) => string} A box from -x, -y to x, y. */
export function box(x, y, radius) {
  const arc = `A${radius} ${radius} 0 0 1`;
  return (
    `M${radius - x} ${-y}H${x - radius}${arc} ${x} ${radius - y}V${y - radius}` +
    `${arc} ${x - radius} ${y}H${radius - x}${arc} ${-x} ${y - radius}V${radius - y}` +
    `${arc} ${radius - x} ${-y}Z`
  );
}

/** @type {(count: number, draw: (index: number) => string) => string} */
export const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/** @type {(x: number, y: number, radius: number, degrees: number) => string} From straight up. */
export function polar(x, y, radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return `${(x + radius * Math.sin(angle)).toFixed(1)},${(y - radius * Math.cos(angle)).toFixed(1)}`;
}
