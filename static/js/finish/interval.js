// Between two shoes: the finished roads and the standings lie on the felt until the next cut.

import { find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { createBoard } from "../sheets/board.js";
import { onView } from "../table/socket.js";
import { showPlaces } from "./places.js";
import { finishers } from "./results.js";

/** @import {Score, View} from "protocol" */
/** @typedef {{view?: View, ended?: Score}} State */

const interval = find(document, ".interval");
const roads = find(interval, ".interval-roads");
const board = createBoard(roads);

/** @param {State} state */
function show({ view, ended }) {
  const between = view?.coup.step === "cut" && view.score.shoe.number - 1 === ended?.shoe.number;
  interval.hidden = !between;
  setAttribute(find(document, ".salon"), "data-interval", between);
  if (!between || !ended) return;
  setText(find(interval, "h2"), gettext("Shoe {shoe} has ended.", { shoe: ended.shoe.number }));
  board.show(ended);
  showPlaces(find(interval, ".places-list"), finishers(view));
}

/** A road in play scrolls, but these are sized to be seen whole. */
function fitRoads() {
  for (const road of findAll(roads, ".road")) {
    const columns = Number(find(road, "span").style.getPropertyValue("--columns"));
    road.style.setProperty("--whole", `${6 * Math.floor(road.clientWidth / (columns || 1))}px`);
  }
}

export function startInterval() {
  /** @type {State} */
  const state = {};
  onView((view) => show(Object.assign(state, { view })));
  addEventListener("resize", fitRoads);
  interval.querySelector(":scope > button")?.addEventListener("click", () => {
    show(Object.assign(state, { ended: undefined }));
  });
  return {
    /** @param {Score} ended */
    open(ended) {
      show(Object.assign(state, { ended }));
      fitRoads();
    },
  };
}
