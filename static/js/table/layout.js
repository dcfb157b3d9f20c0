// Where everything lies on a table of a given size, in pixels. Nothing here touches the page.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {nx: number, ny: number}} Edge A point of the rail, and the way inward. */
/** @typedef {Point & {width: number, height: number}} Box Placed by its centre. */
/** @typedef {{number: number, seat: Edge, stake: Point, shoe: Point, step: number}} Place */
/** @typedef {ReturnType<typeof layOut>} Layout */

export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15];
export const CARD_RATIO = 1.4;
const STEPS = 360; // Points on each half of the rail.

// A snug table keeps the stakes on the seats, and is squarer, to fit fourteen round a phone.
const SNUG = { width: 62, height: 44, rail: 20, squareness: 3.8, dent: 8, stakes: 0, shoe: 30 };
const ROOMY = { width: 104, height: 84, rail: 36, squareness: 2.7, dent: 34, stakes: 58, shoe: 54 };

/** @param {Edge} edge @param {number} distance @returns {Point} */
export const inward = ({ x, y, nx, ny }, distance) => ({
  x: x + nx * distance,
  y: y + ny * distance,
});

/** @param {number} width @param {number} height */
export function layOut(width, height) {
  const roomy = width >= 720 && height >= 440;
  const style = roomy ? ROOMY : SNUG;
  const scale = roomy
    ? Math.min(width / 1040, height / 580)
    : Math.min(width / 352, height / 280, (width + height) / 700, 1.3);
  const seat = { width: style.width * scale, height: style.height * scale };
  const rail = railOf(width, height, seat, style.squareness, style.dent * scale);
  const [stakes, shoe] = [style.stakes * scale, style.shoe * scale];

  const places = seatSteps(rail, seat, width, roomy).map((step, index) => {
    const edge = rail[step];
    const clear = Math.min(seat.width / Math.abs(edge.nx), seat.height / Math.abs(edge.ny)) / 2;
    return {
      number: NUMBERS[index],
      step,
      seat: edge,
      stake: inward(edge, roomy ? clear + stakes / 2 : 0),
      shoe: inward(edge, clear + stakes + shoe * 0.5),
    };
  });

  const top = rail[0].y + (style.rail * scale) / 2;
  const bank = { x: width / 2, y: top + shoe * 0.55 };
  const sides = seat.width + stakes + shoe * (roomy ? 1.25 : 0.95);
  const [from, to] = [top + shoe * 1.2, height - seat.height - stakes - shoe * 0.8];
  const print = Math.max(14, shoe * 0.42);
  const middle = { x: width / 2, y: (from + to - print) / 2 };
  const centre = handsIn({ ...middle, width: width - 2 * sides, height: to - from - print }, shoe);
  return {
    ...{ width, height, roomy, scale, seat, rail, places, bank, shoe, stakes, ...centre },
    railWidth: style.rail * scale,
    print: {
      x: width / 2,
      y: centre.hands.banker.y + centre.hands.banker.height / 2 + print * 0.8,
    },
  };
}

/**
 * The middle of the rail, counter-clockwise from the croupier: a superellipse, dented for them.
 * @param {number} width
 * @param {number} height
 * @param {{width: number, height: number}} seat
 * @param {number} squareness
 * @param {number} dent
 * @returns {Edge[]}
 */
function railOf(width, height, seat, squareness, dent) {
  const [a, b] = [(width - seat.width) / 2, (height - seat.height) / 2];
  const points = Array.from({ length: 2 * STEPS }, (_, step) => {
    const [u, v] = [-Math.sin((step * Math.PI) / STEPS), -Math.cos((step * Math.PI) / STEPS)];
    const reach = (Math.abs(u) ** squareness + Math.abs(v) ** squareness) ** (-1 / squareness);
    const hollow = v < 0 ? dent * Math.exp(-((u * reach * 3.2) ** 2)) : 0;
    return { x: width / 2 + a * u * reach, y: height / 2 + b * v * reach + hollow };
  });
  return points.map((point, step) => {
    const [before, after] = [points.at(step - 1) ?? point, points[(step + 1) % points.length]];
    const length = Math.hypot(after.x - before.x, after.y - before.y);
    return { ...point, nx: (after.y - before.y) / length, ny: (before.x - after.x) / length };
  });
}

/**
 * Spreads the seats as far apart as they go, measured in seat boxes so that none overlaps.
 * @param {Edge[]} rail
 * @param {{width: number, height: number}} seat
 * @param {number} width
 * @param {boolean} roomy
 */
function seatSteps(rail, seat, width, roomy) {
  const last = rail.findIndex(({ x }) => x < (roomy ? width * 0.17 : seat.width * 0.85));
  const walk = (/** @type {number} */ gap) => {
    const steps = [];
    let from = { x: (width + gap * seat.width) / 2, y: rail[STEPS].y };
    for (let step = STEPS; step >= last && steps.length < NUMBERS.length / 2; step--) {
      const { x, y } = rail[step];
      if (Math.max(Math.abs(x - from.x) / seat.width, Math.abs(y - from.y) / seat.height) >= gap) {
        steps.unshift(step);
        from = rail[step];
      }
    }
    return steps;
  };
  let [fits, fails] = [0, 4];
  while (fails - fits > 0.004) {
    const gap = (fits + fails) / 2;
    if (walk(gap).length === NUMBERS.length / 2) fits = gap;
    else fails = gap;
  }
  const left = walk(fits);
  return [...left, ...left.map((step) => 2 * STEPS - step).reverse()];
}

/**
 * The two hands' boxes, side by side or one over the other: whichever gives larger cards.
 * @param {Box} room
 * @param {number} shoe
 */
function handsIn(room, shoe) {
  const [heading, gap] = [Math.max(22, shoe * 0.72), shoe * 0.25];
  const [across, down] = [3.36, CARD_RATIO + 0.14]; // A box's size in card widths.
  const beside = Math.min((room.width - gap) / 2 / across, (room.height - heading) / down);
  const stacked = Math.min(room.width / across, ((room.height - gap) / 2 - heading) / down);
  const card = Math.min(Math.max(beside, stacked), shoe * 2.2);
  const size = { width: card * across, height: card * down + heading };
  const [dx, dy] = beside > stacked ? [(size.width + gap) / 2, 0] : [0, (size.height + gap) / 2];
  return {
    card,
    heading,
    hands: {
      player: { x: room.x - dx, y: room.y - dy, ...size },
      banker: { x: room.x + dx, y: room.y + dy, ...size },
    },
  };
}
