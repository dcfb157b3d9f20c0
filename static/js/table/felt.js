// The table itself, drawn to fit its box, and everything that lies on it.

import { find, findAll, setText } from "../dom.js";
import { formatChips } from "../chips.js";
import { inward, layOut } from "./layout.js";
import { onView } from "./socket.js";
import { at, put } from "./motion.js";
import { showSeats } from "./seats.js";
import { limitsOf } from "./view.js";

/** @import {View} from "protocol" */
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
  const line = (/** @type {number} */ inset) => `${path(rail.map((edge) => inward(edge, inset)))}Z`;
  const [first, second] = places;
  const start = Math.round(first.step - (second.step - first.step) * 0.4);
  const bounds = places.map(({ step }, n) =>
    n ? Math.round((step + places[n - 1].step) / 2) : start,
  );
  const { width, height } = sizes;
  // The line that the places end at is the rail, shrunk.
  const ring = rail.map(({ x, y }) => ({
    x: x + ((width - 2 * x) / (width - seat.width)) * (seat.width / 2 + stakes * 1.2),
    y: y + ((height - 2 * y) / (height - seat.height)) * (seat.height / 2 + stakes * 1.2),
  }));
  const spokes = [...bounds, rail.length - start].map((step) => path([rail[step], ring[step]]));
  const shapes = {
    "#outline": line(0),
    ".inlay": line(railWidth / 2 + 1),
    ".stitches": line(railWidth * 0.3) + line(-railWidth * 0.3),
    ".places": roomy ? path(ring.slice(start, 1 - start)) + spokes.join("") : "",
  };
  for (const [selector, d] of Object.entries(shapes)) {
    find(table, selector, SVGPathElement).setAttribute("d", d);
  }
  table.dataset.fit = roomy ? "roomy" : "snug";
  table.dataset.headings = sizes.shift.x ? "beside" : "above";
  const lengths = {
    ...{ "stage-side": sizes.stageSide, "stage-foot": sizes.stageFoot },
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
  const { min: least, max: most } = limitsOf(latest);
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
