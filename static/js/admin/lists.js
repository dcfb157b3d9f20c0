// Names each cell after its column, for a phone's stacked rows.

import { findAll } from "../dom.js";

const headings = findAll(document, "#result_list thead th").map((th) => th.textContent?.trim());
for (const row of findAll(document, "#result_list tbody tr")) {
  findAll(row, "th, td").forEach((cell, column) => (cell.dataset.label = headings[column]));
}
