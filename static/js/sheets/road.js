// Draws one road from the marks that the server laid out. sheets.css gives each road its look.

import { setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";

/** @typedef {"R" | "B" | "G"} Colour */
/** @typedef {[column: number, row: number, colour: Colour, ties?: number, coup?: number]} Mark */
/** @typedef {"bead_plate" | "big_road" | "big_eye_boy" | "small_road" | "cockroach_pig"} RoadName */
/** @typedef {Record<RoadName, Mark[]> & {ask: Record<string, (Colour | null)[]>}} Roads */

export const COLOUR_NAMES = { R: gettext("red"), B: gettext("blue"), G: gettext("green") };

/** @param {{roads: unknown}} score */
export function roadsOf(score) {
  return /** @type {Roads} */ (score.roads);
}

/**
 * Returns the function that brings `road` up to date. Marks already drawn keep their elements.
 * @param {HTMLElement} road
 */
export function createRoad(road) {
  const grid = road.appendChild(document.createElement("span"));
  let newest = 0;
  let drawn = "";

  // Whole squares only, with a spare column to show where the next streak would open.
  function follow() {
    const square = road.clientHeight / 6;
    road.scrollLeft = (newest + 2 - Math.floor(road.clientWidth / square)) * square;
  }
  new ResizeObserver(follow).observe(road);

  /** @param {Mark[]} marks */
  return (marks) => {
    const elements = [...grid.querySelectorAll("i")];
    if (drawn === String(marks)) return elements;
    drawn = String(marks);
    for (const spare of elements.splice(marks.length)) spare.remove();
    let columns = 0;
    newest = 0;
    marks.forEach(([column, row, colour, ties], place) => {
      const element = (elements[place] ??= grid.appendChild(document.createElement("i")));
      element.style.gridArea = `${row + 1} / ${column + 1}`;
      element.className = `mark-${colour}`;
      setAttribute(element, "data-ties", Boolean(ties));
      setText(element, ties && ties > 1 ? String(ties) : "");
      columns = Math.max(columns, column + 3);
      newest = column;
    });
    grid.style.setProperty("--columns", String(columns));
    // Not at once: measuring in the middle of a view would force a layout for each road.
    requestAnimationFrame(follow);
    return elements;
  };
}
