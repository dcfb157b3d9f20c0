// Where everything lies on a table of a given size, in pixels. Nothing here touches the page.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Box Placed by its centre. */
/** @typedef {Point & {shoe: Point, cards: Point}} Place A seat, and the room on either side of it. */
/** @typedef {ReturnType<typeof layOut>} Layout */

const STEPS = 720; // Points round the table.

// `inset` is from the edge of the box to the middle of the rail. `curve` and `track` are how square
// the rail and the line of seats are: a snug table is squarer, to fit fourteen round a phone.
const SNUG = { seat: [74, 32], rail: 14, inset: 9, curve: 5, track: 8, shoe: 27, text: 11 };
const ROOMY = { seat: [122, 48], rail: 34, inset: 26, curve: 3.2, track: 3.6, shoe: 52, text: 16 };

/**
 * A superellipse that fills a box, counter-clockwise from the bottom.
 * @param {Box} box
 * @param {number} squareness 2 is an ellipse.
 */
function oval({ x, y, width, height }, squareness) {
  return Array.from({ length: STEPS }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    const [u, v] = [Math.sin(angle), Math.cos(angle)];
    const reach = (Math.abs(u) ** squareness + Math.abs(v) ** squareness) ** (-1 / squareness);
    return { x: x + (width / 2) * u * reach, y: y + (height / 2) * v * reach };
  });
}

/** The gap between two boxes of one size. @param {Point} a @param {Point} b @param {Size} size */
const between = (a, b, { width, height }) =>
  Math.max(Math.abs(a.x - b.x) - width, Math.abs(a.y - b.y) - height);

/**
 * The steps of the track at which seats have the widest equal gaps, with the first at the bottom.
 * @param {Point[]} track
 * @param {Size} seat
 * @param {number} count
 */
function spread(track, seat, count) {
  const [top, eachSide] = [STEPS / 2, Math.floor((count - 1) / 2)];
  const opposite = count % 2 ? [] : [top];
  /** The right-hand side, if it fits. @param {number} gap */
  const walk = (gap) => {
    const steps = [0];
    for (let step = 1; step < top && steps.length <= eachSide; step++) {
      if (between(track[step], track[steps[steps.length - 1]], seat) >= gap) steps.push(step);
    }
    const last = steps[steps.length - 1];
    const next = track[opposite[0] ?? STEPS - last];
    return steps.length > eachSide && between(track[last], next, seat) >= gap && steps.slice(1);
  };
  let [fits, fails] = [-seat.height, eachSide > 0 ? 2 * (track[0].x + track[0].y) : -Infinity];
  while (fails - fits > 0.25) {
    const gap = (fits + fails) / 2;
    if (walk(gap)) fits = gap;
    else fails = gap;
  }
  const right = (eachSide > 0 && walk(fits)) || [];
  return [0, ...right, ...opposite, ...right.map((step) => STEPS - step).reverse()];
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number[]} ids Who is seated, counter-clockwise from the bottom.
 */
export function layOut(width, height, ids) {
  const roomy = width >= 700 && height >= 380;
  const style = roomy ? ROOMY : SNUG;
  const scale = roomy
    ? Math.min(width / 1040, height / 540)
    : Math.min(width / 366, height / 260, (width + height) / 640, 1.15);
  const [railWidth, shoe, text] = [style.rail * scale, style.shoe * scale, style.text * scale];
  const seat = { width: style.seat[0] * scale, height: style.seat[1] * scale };
  const gap = text * 0.3;
  const centre = { x: width / 2, y: height / 2 };
  /** @type {(across: number, down: number) => Box} */
  const lessBy = (across, down) => ({ ...centre, width: width - across, height: height - down });
  /** A line round the table, this far inside the middle of the rail. @param {number} depth */
  const rail = (depth) => {
    const margin = 2 * (style.inset * scale + depth);
    return oval(lessBy(margin, margin), style.curve);
  };

  const track = oval(lessBy(seat.width + gap, seat.height + gap), style.track);
  /** The first point along the track where the shoe clears a seat. @type {(step: number, way: 1 | -1) => Point} */
  const beside = (step, way) => {
    const both = { width: (seat.width + shoe) / 2, height: (seat.height + shoe * 0.6) / 2 };
    const onward = track.map((_, n) => track[(STEPS + step + n * way) % STEPS]);
    return onward.find((point) => between(point, track[step], both) >= 0) ?? track[step];
  };
  const steps = spread(track, seat, ids.length);
  /** @type {Map<number | null, Place>} */
  const places = new Map(
    ids.map((id, n) => [
      id,
      { ...track[steps[n]], shoe: beside(steps[n], 1), cards: beside(steps[n], -1) },
    ]),
  );

  // Rows keep their heights whoever comes or goes, so that nothing moves from under a finger.
  const top = Math.max(seat.height + 2 * gap, style.inset * scale + railWidth);
  const edge = rail(railWidth / 2 + gap);
  /** The widest box that is clear of seats and rail, between two shares of the way down. @type {(from: number, to: number) => Box} */
  const row = (from, to) => {
    const depth = (height - 2 * top) * (to - from) - gap;
    const y = top + ((height - 2 * top) * (from + to)) / 2;
    /** @type {(points: Point[], size: Size) => number[]} */
    const limits = (points, size) =>
      points
        .filter((point) => Math.abs(point.y - y) < (depth + size.height) / 2)
        .map((point) => 2 * Math.abs(point.x - centre.x) - size.width);
    const seats = limits([...places.values()], { ...seat, width: seat.width + 2 * gap });
    const across = Math.min(...seats, ...limits(edge, { width: 0, height: 0 }), text * 58);
    return { x: centre.x, y, width: across, height: depth };
  };
  const cardsEnd = roomy ? 0.34 : 0.3;
  const main = row(cardsEnd, 0.8);
  /** The outer rows give up some depth where that clears a corner seat. @param {Box[]} rows */
  const roomiest = (rows) =>
    rows
      .map((box) => ({ ...box, width: Math.min(box.width, main.width) }))
      .sort((a, b) => b.width * b.height - a.width * a.height)[0];
  const dealt = roomiest([0, 0.03, 0.06, 0.09].map((trim) => row(trim, cardsEnd)));
  const minor = roomiest([0, 0.02, 0.04].map((trim) => row(0.8, 1 - trim)));
  const bank = row(0, cardsEnd);
  const [player, banker] = divide(main, 2, gap);
  const [left, tie, right] = divide(minor, 3, gap);
  // On a roomy table the croupier's tray stays between the hands.
  const hands = divide(dealt, 2, roomy ? shoe * 1.7 : 2 * gap);
  return {
    ...{ width, height, roomy, text, seat, shoe, rail, railWidth, places, bank },
    /** How much of the top of a hand's area its name and its note take. */
    heading: text * 3.1,
    hands: { player: hands[0], banker: hands[1] },
    areas: { player, banker, left, tie, right },
  };
}

/** Boxes side by side. @param {Box} box @param {number} count @param {number} gap @returns {Box[]} */
function divide(box, count, gap) {
  const width = (box.width + gap) / count - gap;
  return Array.from({ length: count }, (_, n) => ({
    ...box,
    width,
    x: box.x + (n - (count - 1) / 2) * (width + gap),
  }));
}
