// A list of places, each with its person's colour, name and score.

import { clone, find, setAttribute, setText } from "../dom.js";

/** @import {Finisher} from "./results.js" */

/** @param {HTMLElement} list @param {Finisher[]} people */
export function showPlaces(list, people) {
  const rows = people.map(({ place, name, colour, score, you }) => {
    const row = clone("place-row");
    row.dataset.colour = String(colour);
    setAttribute(row, "aria-current", you && "true");
    setText(find(row, "span"), String(place));
    setText(find(row, "bdi"), name);
    setText(find(row, "b"), score);
    return row;
  });
  list.replaceChildren(...rows);
  // For a screen that sets them in two columns.
  list.style.setProperty("--rows", String(Math.ceil(rows.length / 2)));
}
