// The table itself, drawn to fit its box, and everything that lies on it.

import { find, findAll, setText } from "../dom.js";
import { formatChips } from "../chips.js";
import { inward, layOut } from "./layout.js";
import { onView } from "./line.js";
import { at, put } from "./motion.js";
import { showSeats } from "./seats.js";

/** @import {View} from "../protocol.js" */
/** @import {Layout, Point} from "./layout.js" */
/** @typedef {(view: View, before: View | undefined, layout: Layout) => void} Layer */

/** @type {Layer[]} */
const layers = [showSeats];
const table = find(document, ".table");
/** @type {Layout | undefined} */
let layout;
/** @type {View | undefined} */
let latest;

/** @param {Point[]} points */
const path = (points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** @param {Layout} layout */
function draw({ rail, railWidth, places, seat, stakes, roomy, ...sizes }) {
  const line = (/** @type {number} */ inset, from = 0, to = rail.length) =>
    path(rail.slice(from, to + 1).map((edge) => inward(edge, inset)));
  const [first, second] = places;
  const start = Math.round(first.step - (second.step - first.step) / 2);
  const bounds = places.map(({ step }, n) =>
    n ? Math.round((step + places[n - 1].step) / 2) : start,
  );
  const depth = seat.width / 2 + stakes;
  const spokes = [...bounds, rail.length - start].map((step) =>
    path([inward(rail[step], railWidth / 2), inward(rail[step], depth)]),
  );
  const shapes = {
    "#outline": `${line(0)}Z`,
    ".inlay": `${line(railWidth / 2 + 1)}Z`,
    ".stitches": `${line(railWidth * 0.3)}Z${line(-railWidth * 0.3)}Z`,
    ".places": roomy ? line(depth, start, rail.length - start) + spokes.join("") : "",
  };
  for (const [selector, d] of Object.entries(shapes)) {
    find(table, selector, SVGPathElement).setAttribute("d", d);
  }
  table.dataset.fit = roomy ? "roomy" : "snug";
  const lengths = {
    ...{ unit: sizes.scale, "rail-width": railWidth, shoe: sizes.shoe, card: sizes.card },
    ...{ "seat-width": seat.width, "seat-height": seat.height, heading: sizes.heading },
    ...{ "hand-width": sizes.hands.player.width, "hand-height": sizes.hands.player.height },
  };
  for (const [name, length] of Object.entries(lengths)) {
    find(document, ".salon").style.setProperty(`--${name}`, `${length}px`);
  }
  put(find(table, ".bank"), at(sizes.bank));
  put(find(table, ".print"), at(sizes.print));
  for (const box of findAll(table, ".hand")) {
    put(box, at(box.dataset.side === "player" ? sizes.hands.player : sizes.hands.banker));
  }
}

/** @param {View | undefined} before Without it, nothing travels. */
function show(before) {
  if (!latest || !layout) return;
  const { min_bet: least, max_bet: most } = latest.house.settings;
  const { number, commitment } = latest.score.shoe;
  setText(find(table, ".limits"), `Bets ${formatChips(least)} to ${formatChips(most)}`);
  setText(find(table, ".seal"), `Shoe ${number} sealed ${commitment.slice(0, 8)}`);
  for (const layer of layers) layer(latest, before, layout);
}

/** Has `layer` shown every view, and again whenever the table changes size. @param {Layer} layer */
export function layOnFelt(layer) {
  layers.push(layer);
  show(undefined);
}

new ResizeObserver(([{ contentRect }]) => {
  if (!contentRect.width || !contentRect.height) return;
  layout = layOut(contentRect.width, contentRect.height);
  draw(layout);
  show(undefined);
}).observe(table);

onView((view, before) => {
  latest = view;
  show(before);
});
