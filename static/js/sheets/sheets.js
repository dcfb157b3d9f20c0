import { clone, find, findAll } from "../dom.js";
import { createBoard } from "./board.js";
import { createPaper } from "./paper.js";
import { createProofPage } from "./proof.js";

/** @typedef {import("protocol").View} View */

/**
 * The roads, the paper card and the proof, a tab each. A TV gets the roads alone.
 * @param {HTMLElement} container
 */
export function createSheets(container, { tv = false } = {}) {
  const sheets = container.appendChild(clone(tv ? "sheets-tv" : "sheets"));
  const board = createBoard(find(sheets, "[data-page=roads]"));
  if (tv) return { show: (/** @type {View} */ view) => board.show(view.score) };

  const paper = createPaper(find(sheets, "[data-page=paper]"));
  const proof = createProofPage(find(sheets, "[data-page=proof]"));
  find(sheets, ".sheets-tabs").addEventListener("change", () => {
    const { value } = find(sheets, ".sheets-tabs :checked", HTMLInputElement);
    for (const page of findAll(sheets, "[data-page]")) page.hidden = page.dataset.page !== value;
  });

  return {
    /** @param {View} view */
    show(view) {
      board.show(view.score);
      paper.show(view);
      proof.show(view);
    },
  };
}
