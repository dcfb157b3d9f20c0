// The five roads, ask-the-road, and the cards of whichever result was tapped.

import { cardElement } from "../deck/card.js";
import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { COLOUR_NAMES, createRoad, roadsOf } from "./road.js";

/** @typedef {Pick<import("protocol").Score, "coups" | "roads">} Score */
/** @typedef {import("./road.js").RoadName} RoadName */

const RESULTS = { player: gettext("Player wins"), banker: gettext("Banker wins"), tie: gettext("Tie") };
const SIDES = { R: gettext("Banker"), B: gettext("Player"), G: gettext("Tie") };
// Translators: the letters on a bead, for Banker, Player and Tie.
const LETTERS = { R: gettext("B"), B: gettext("P"), G: gettext("T") };
const MARKS_SPOKEN = 6;

/** @param {HTMLElement} container */
export function createBoard(container) {
  const board = container.appendChild(clone("road-board"));
  const roads = findAll(board, "[data-road]").map((element) => ({
    name: /** @type {RoadName} */ (element.dataset.road),
    label: element.getAttribute("aria-label") ?? "",
    element,
    draw: createRoad(element),
  }));
  /** @type {Score} */
  let score;
  /** The coup tapped, counting from 0. Null follows the newest. @type {number | null} */
  let chosen = null;
  const onShow = () => chosen ?? score.coups.length - 1;

  function drawRoads() {
    for (const { name, label, element, draw } of roads) {
      const marks = roadsOf(score)[name];
      const ofResults = name === "bead_plate" || name === "big_road";
      const words = ofResults ? SIDES : COLOUR_NAMES;
      const latest = marks.slice(-MARKS_SPOKEN).map((mark) => words[mark[2]]);
      const spoken = latest.length
        ? gettext("{road}, ending {marks}", { road: label, marks: latest.join(", ") })
        : gettext("{road}, empty", { road: label });
      setAttribute(element, "aria-label", spoken);
      const elements = draw(marks);
      if (!ofResults) continue;
      elements.forEach((mark, place) => {
        const coup = marks[place]?.[4] ?? place;
        const [player, banker] = score.coups[coup]?.pairs ?? [];
        setAttribute(mark, "data-letter", LETTERS[marks[place][2]]);
        setAttribute(mark, "data-coup", String(coup));
        setAttribute(mark, "data-player-pair", Boolean(player));
        setAttribute(mark, "data-banker-pair", Boolean(banker));
      });
    }
  }

  function drawCounts() {
    for (const count of findAll(board, "[data-count]")) {
      const won = score.coups.filter((coup) => coup.winner === count.dataset.count);
      setText(count, String(won.length));
    }
    for (const [hand, colours] of Object.entries(roadsOf(score).ask)) {
      findAll(board, `[data-ask=${hand}] i`).forEach((mark, road) => {
        const colour = colours[road];
        mark.className = colour ? `mark-${colour}` : "mark-none";
        const said = colour ? COLOUR_NAMES[colour] : gettext("no mark");
        setAttribute(mark, "aria-label", `${roads[road + 2]?.label}: ${said}`);
      });
    }
  }

  function drawCoup() {
    const place = onShow();
    const coup = score.coups[place];
    for (const mark of findAll(board, "[data-coup]")) {
      setAttribute(mark, "data-chosen", mark.dataset.coup === String(chosen));
    }
    for (const button of findAll(board, "[data-step]")) {
      const stuck = !score.coups[place + Number(button.dataset.step)];
      setAttribute(button, "aria-disabled", String(stuck));
    }
    const words = coup
      ? gettext("Coup {number}: {result}", { number: place + 1, result: RESULTS[coup.winner] })
      : gettext("No coups yet in this shoe");
    setText(find(board, ".past-result"), words);
    /** @type {const} */ (["player", "banker"]).forEach((hand, side) => {
      const cards = coup?.[hand].map((face) => cardElement(face, { small: true })) ?? [];
      find(board, `[data-hand=${hand}] .past-cards`).replaceChildren(...cards);
      setText(find(board, `[data-hand=${hand}] b`), String(coup?.totals[side] ?? ""));
    });
  }

  board.addEventListener("click", ({ target }) => {
    const tapped = target instanceof Element && target.closest("[data-coup], [data-step]");
    if (!(tapped instanceof HTMLElement)) return;
    const place = Number(tapped.dataset.coup ?? onShow() + Number(tapped.dataset.step));
    if (!score.coups[place]) return;
    chosen = place === score.coups.length - 1 ? null : place;
    // The croupier announces new results, so this speaks only once someone is using it.
    const panel = find(board, ".past-coup");
    panel.setAttribute("aria-live", "polite");
    drawCoup();
    panel.scrollIntoView({ block: "nearest" });
  });

  return {
    /** @param {Score} next */
    show(next) {
      if (next === score) return;
      score = next;
      if (!score.coups[onShow()]) chosen = null;
      find(board, ".past-coup").removeAttribute("aria-live");
      drawRoads();
      drawCounts();
      drawCoup();
    },
  };
}
