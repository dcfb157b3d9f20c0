import { clone } from "../dom.js";
import { createRoad, roadsOf } from "./road.js";

/**
 * The Big Road alone, small enough to stay in sight during play.
 * @param {HTMLElement} container
 */
export function createStrip(container) {
  const draw = createRoad(container.appendChild(clone("road-strip")));
  /** @type {unknown} */
  let shown;
  return {
    /** @param {import("protocol").View} view */
    show({ score }) {
      if (score !== shown) draw(roadsOf(score).big_road);
      shown = score;
    },
  };
}
