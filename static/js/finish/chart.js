// Everyone's line, from the percentages that the server laid out.

import { formatChips } from "../chips.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { among } from "./results.js";

/** @import {Chart, Results} from "./results.js" */

/** @param {Element} parent @param {string} selector @param {Record<string, string>} attributes */
function place(parent, selector, attributes) {
  const element = find(parent, selector, SVGElement);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {HTMLElement} figure @param {Results} results @param {Chart | null} chart */
export function showChart(figure, results, chart) {
  figure.hidden = !chart;
  if (!chart) return;
  const rules = chart.rules.map(([amount, down]) => {
    const rule = clone("chart-rule", SVGElement);
    place(rule, "line", { y1: `${down}%`, y2: `${down}%` });
    setText(place(rule, "text", { y: `${down}%` }), formatChips(amount));
    return rule;
  });
  const lines = chart.lines.flatMap(({ seat, points, ends_at, label_at }) =>
    among(results, [seat]).map(({ name, colour, you }) => {
      const line = clone("chart-line", SVGElement);
      line.dataset.colour = String(colour);
      setAttribute(line, "data-bold", you || label_at !== null);
      place(line, "polyline", { points });
      place(line, "circle", { cy: `${ends_at}%` });
      if (label_at !== null) setText(place(line, "text", { y: `${label_at}%` }), shortened(name));
      return line;
    }),
  );
  setText(find(figure, "figcaption"), results.charted);
  // The winner's goes on last, over the others.
  find(figure, "svg", SVGElement).replaceChildren(...rules, ...lines.reverse());
}

/** A label has room for a first name. @param {string} name */
const shortened = (name) => name.split(" ")[0];
