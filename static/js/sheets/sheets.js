import { clone, find, findAll } from "../dom.js";
import { createBoard } from "./board.js";
import { createPaper } from "./paper.js";
import { createProofPage } from "./proof.js";

/** @typedef {import("protocol").View} View */

/** A TV gets the roads alone. @param {HTMLElement} container */
export function createTvSheets(container) {
  const board = createBoard(find(container.appendChild(clone("sheets-tv")), "[data-page=roads]"));
  return { show: (/** @type {View} */ view) => board.show(view.score) };
}

/**
 * The roads, the paper card and the proof, a tab each.
 * @param {HTMLElement} container
 * @param {import("./marks.js").Marks} marks
 * @param {import("./proof.js").Proof} proof
 */
export function createSheets(container, marks, proof) {
  const sheets = container.appendChild(clone("sheets"));
  const board = createBoard(find(sheets, "[data-page=roads]"));
  const paper = createPaper(find(sheets, "[data-page=paper]"), marks);
  const proofPage = createProofPage(find(sheets, "[data-page=proof]"), proof);
  find(sheets, ".sheets-tabs").addEventListener("change", () => {
    const { value } = find(sheets, ".sheets-tabs :checked", HTMLInputElement);
    for (const page of findAll(sheets, "[data-page]")) page.hidden = page.dataset.page !== value;
  });

  return {
    /** @param {View} view */
    show(view) {
      board.show(view.score);
      paper.show(view);
      proofPage.show(view);
    },
  };
}
