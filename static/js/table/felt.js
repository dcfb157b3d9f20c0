// The table itself, drawn to fit its box, and everything that lies on it.

import { find, findAll, setText } from "../dom.js";
import { formatChips } from "../chips.js";
import { gettext } from "../i18n.js";
import { inward, layOut } from "./layout.js";
import { onView } from "./socket.js";
import { at, put } from "./motion.js";
import { createSeats } from "./seats.js";
import { limitsOf } from "./view.js";

/** @import {View} from "protocol" */
/** @import {Layout, Point} from "./layout.js" */
/** @typedef {(view: View, before: View | undefined, layout: Layout) => void} Layer */

const table = find(document, ".table");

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

/** @type {Layer} */
function showPrint(view) {
  const { min, max } = limitsOf(view);
  const { number, commitment } = view.score.shoe;
  const limits = { min: formatChips(min), max: formatChips(max) };
  setText(find(table, ".limits"), gettext("Bets {min} to {max}", limits));
  const seal = { number, hash: commitment.slice(0, 8) };
  setText(find(table, ".seal"), gettext("Shoe {number} sealed {hash}", seal));
}

export function startFelt() {
  /** @type {{layers: Layer[], layout?: Layout, view?: View}} */
  const felt = { layers: [showPrint, createSeats()] };
  /** @param {View} [before] Without it, nothing travels. */
  const show = (before) => {
    const { layers, layout, view } = felt;
    if (view && layout) for (const layer of layers) layer(view, before, layout);
  };
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width || !contentRect.height) return;
    felt.layout = layOut(contentRect.width, contentRect.height);
    draw(felt.layout);
    show();
  }).observe(table);
  onView((view, before) => {
    felt.view = view;
    show(before);
  });
  return {
    /** Has `layer` shown every view, and again whenever the table changes size. @param {Layer} layer */
    lay(layer) {
      felt.layers.push(layer);
      show();
    },
  };
}
