// Where everything lies on a table of a given size, in pixels. Nothing here touches the page.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {nx: number, ny: number}} Edge A point of the rail, and the way inward. */
/** @typedef {Point & {width: number, height: number}} Box Placed by its centre. */
/**
 * Where a seat's things lie. `player` and `banker` are where that hand is tucked beside its shoe.
 * @typedef {Record<"seat" | "stake" | "shoe" | "player" | "banker", Point> & {number: number, step: number}} Place
 */
/** @typedef {ReturnType<typeof layOut>} Layout */

export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15];
const CARD_RATIO = 1.4;
const STEPS = 360; // Points on each half of the rail.

// A snug table keeps the stakes on the seats, and is squarer, to fit fourteen round a phone.
const SNUG = { width: 66, height: 44, rail: 20, squareness: 4.4, dent: 8, stakes: 0, shoe: 30 };
const ROOMY = { width: 104, height: 84, rail: 36, squareness: 2.8, dent: 34, stakes: 58, shoe: 54 };

/** @param {Edge} edge @param {number} distance @returns {Point} */
export const inward = ({ x, y, nx, ny }, distance) => ({
  x: x + nx * distance,
  y: y + ny * distance,
});

/** @param {number} width @param {number} height */
export function layOut(width, height) {
  const roomy = width >= 720 && height >= 420;
  const style = roomy ? ROOMY : SNUG;
  const scale = roomy
    ? Math.min(width / 1040, height / 560)
    : Math.min(width / 370, height / 280, (width + height) / 700, 1.3);
  const seat = { width: style.width * scale, height: style.height * scale };
  const rail = railOf(width, height, seat, style.squareness, style.dent * scale);
  const [stakes, shoe, railWidth] = [style.stakes * scale, style.shoe * scale, style.rail * scale];

  /**
   * The point that lies `gap` clear of a seat's box, towards the middle. Going square to the rail
   * instead would bring the neighbours at a corner together.
   * @type {(edge: Point, gap: number) => Point}
   */
  const clearOf = ({ x, y }, gap) => {
    const [u, v] = [
      (width - 2 * x) / (width - seat.width),
      (height - 2 * y) / (height - seat.height),
    ];
    const reach = Math.max(Math.abs(u), Math.abs(v));
    return {
      x: x + (u / reach) * (seat.width / 2 + gap),
      y: y + (v / reach) * (seat.height / 2 + gap),
    };
  };
  const top = rail[0].y + railWidth / 2;
  const bank = { x: width / 2, y: top + shoe * 0.55 };
  const sides = seat.width + stakes + shoe * (roomy ? 2 : 0.95);
  const [from, to] = [top + shoe * 1.15, height - seat.height - stakes - shoe * 0.7];
  const print = Math.max(14, shoe * 0.42);
  const middle = { x: width / 2, y: (from + to - print) / 2 };
  const centre = handsIn({ ...middle, width: width - 2 * sides, height: to - from - print }, shoe);
  const { player, banker } = centre.hands;

  /** Seats 1 to 7. The others mirror them. @type {(step: number, index: number) => Place} */
  const leftPlace = (step, index) => {
    const edge = rail[step];
    const spot = clearOf(edge, stakes + shoe / 2);
    if (spot.y < banker.y + banker.height / 2) {
      spot.x = Math.min(spot.x, player.x - player.width / 2 - shoe * 0.62);
    }
    // The first seat has the hands in front of it, so its shoe stands towards the croupier.
    const home = index ? spot : { x: edge.x + seat.width / 2 + stakes + shoe * 0.6, y: bank.y };
    const [dx, dy] = index ? [-edge.ny * shoe, edge.nx * shoe] : [shoe, 0];
    const along = (/** @type {number} */ n) => ({ x: home.x + dx * n, y: home.y + dy * n });
    return {
      number: NUMBERS[index],
      step,
      seat: edge,
      stake: roomy ? clearOf(edge, stakes / 2) : edge,
      shoe: home,
      player: along(index ? -0.8 : 1.6),
      banker: along(index ? 0.8 : 0.95),
    };
  };
  const mirror = (/** @type {Point} */ { x, y }) => ({ x: width - x, y });
  const left = seatSteps(rail, seat, width * (roomy ? 0.13 : 0.17)).map(leftPlace);
  const right = left.map((place, index) => ({
    number: NUMBERS[NUMBERS.length - 1 - index],
    step: 2 * STEPS - place.step,
    ...{ seat: mirror(place.seat), stake: mirror(place.stake), shoe: mirror(place.shoe) },
    ...{ player: mirror(place.player), banker: mirror(place.banker) },
  }));
  const places = [...left, ...right.reverse()];

  // On a roomy table a bend is shown on the felt, clear of every seat.
  const stageSide = places[0].seat.x + seat.width / 2;
  const below = left.slice(1).find((place) => place.seat.x + seat.width / 2 > stageSide);
  const stageFoot = height - (below?.seat.y ?? height) + seat.height / 2;
  return {
    ...{ width, height, roomy, scale, seat, rail, railWidth, places, bank, shoe, stakes },
    ...{ stageSide, stageFoot, ...centre },
    print: { x: width / 2, y: banker.y + banker.height / 2 + print * 0.8 },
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
 * @param {number} shoulder How far from the left the first seat may be.
 */
function seatSteps(rail, seat, shoulder) {
  const last = rail.findIndex(({ x }) => x < shoulder);
  const walk = (/** @type {number} */ gap) => {
    const steps = [];
    let from = { x: rail[STEPS].x + (gap * seat.width) / 2, y: rail[STEPS].y };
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
  return walk(fits);
}

/**
 * The two hands' boxes, in whichever arrangement gives the largest cards.
 * @param {Box} room
 * @param {number} shoe
 */
function handsIn(room, shoe) {
  const [heading, gap] = [Math.max(22, shoe * 0.72), shoe * 0.25];
  const [across, down] = [3.3, CARD_RATIO + 0.14]; // What three cards need, in card widths.
  const [{ card, above, left, beside }] = [
    { beside: true, above: heading, left: 0 },
    { beside: false, above: heading, left: 0 },
    { beside: false, above: 0, left: heading * 2.4 },
  ]
    .map((way) => {
      const width = way.beside ? (room.width - gap) / 2 : room.width;
      const height = way.beside ? room.height : (room.height - gap) / 2;
      return {
        ...way,
        card: Math.min((width - way.left) / across, (height - way.above) / down, shoe * 2.2),
      };
    })
    .sort((a, b) => b.card - a.card);
  const size = { width: card * across + left, height: card * down + above };
  const [dx, dy] = beside ? [(size.width + gap) / 2, 0] : [0, (size.height + gap) / 2];
  return {
    card,
    heading,
    /** How far a hand's cards lie from the middle of its box, to leave room for its name. */
    shift: { x: left / 2, y: above && above / 2 - card * 0.04 },
    hands: {
      player: { x: room.x - dx, y: room.y - dy, ...size },
      banker: { x: room.x + dx, y: room.y + dy, ...size },
    },
  };
}
