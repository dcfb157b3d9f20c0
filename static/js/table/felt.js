// The table itself, drawn to fit its box, and everything that lies on it.

import { find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { layOut } from "./layout.js";
import { at, put } from "./motion.js";
import { createSeats, roundTheRail } from "./seats.js";
import { onView } from "./socket.js";
import { limitsInWords } from "./view.js";

/** @import {View} from "protocol" */
/** @import {Box, Layout} from "./layout.js" */
/** @typedef {(view: View, before: View | undefined, layout: Layout) => void} Layer */

const table = find(document, ".table");

/** @param {HTMLElement} element @param {Box} box */
function fit(element, box) {
  put(element, at(box));
  Object.assign(element.style, { width: `${box.width}px`, height: `${box.height}px` });
}

/** @param {Layout} layout */
function draw({ rail, railWidth, seat, areas, bank, roomy, ...sizes }) {
  const line = (/** @type {number} */ depth) => {
    const points = rail(depth * railWidth).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
    return `M${points}Z`;
  };
  const shapes = { "#outline": line(0), ".inlay": line(0.53), ".stitches": line(0.3) + line(-0.3) };
  for (const [selector, d] of Object.entries(shapes)) {
    find(table, selector, SVGPathElement).setAttribute("d", d);
  }
  table.dataset.fit = roomy ? "roomy" : "snug";
  const lengths = {
    ...{ "felt-text": sizes.text, "rail-width": railWidth, shoe: sizes.shoe },
    ...{ "seat-width": seat.width, "seat-height": seat.height, heading: sizes.heading },
  };
  for (const [name, length] of Object.entries(lengths)) {
    find(document, ".salon").style.setProperty(`--${name}`, `${length}px`);
  }
  fit(find(table, ".bank"), bank);
  for (const [name, box] of Object.entries(areas)) fit(find(table, `[data-area=${name}]`), box);
}

/** The area of the felt that a wager's chips stand on. @param {string} wager */
export function areaOf(wager) {
  if (wager === "player" || wager === "banker" || wager === "tie") return wager;
  return wager.startsWith("player") ? "left" : "right";
}

/** The words that are printed on the felt. @type {Layer} */
function showPrint(view) {
  setText(find(table, ".limits"), limitsInWords(view));
  setAttribute(table, "data-dealt", view.coup.cards.length > 0);
  for (const area of findAll(table, ".area[data-side=side]")) {
    const spots = view.house.spots.filter(({ wager }) => areaOf(wager) === area.dataset.area);
    area.hidden = !spots.length;
    setText(find(area, "span"), spots.length === 1 ? spots[0].label : gettext("Side bets"));
  }
}

export function startFelt() {
  /** @type {{layers: Layer[], size?: DOMRectReadOnly, view?: View, layout?: Layout, drawn?: string}} */
  const felt = { layers: [showPrint, createSeats()] };
  /** @param {View} [before] Without it, nothing travels. */
  const show = (before) => {
    const { layers, size, view } = felt;
    if (!view || !size) return;
    const ids = roundTheRail(view).map(({ id }) => id);
    const wanted = [size.width, size.height, ids].join();
    if (!felt.layout || felt.drawn !== wanted) {
      felt.layout = layOut(size.width, size.height, ids);
      felt.drawn = wanted;
      draw(felt.layout);
    }
    for (const layer of layers) layer(view, before, felt.layout);
  };
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!width || !height || (width === felt.size?.width && height === felt.size.height)) return;
    felt.size = contentRect;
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
