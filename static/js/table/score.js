// The score on the table page: the Big Road strip, the sheets behind it, and the shoe's proof.

import { find, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { createMarks } from "../sheets/marks.js";
import { createProof } from "../sheets/proof.js";
import { createStrip } from "../sheets/strip.js";
import { onView } from "./socket.js";
import { onDemand, toast } from "./shell.js";

export function startScore() {
  const stripButton = find(document, ".strip-button");
  const strip = createStrip(stripButton);
  const marks = createMarks();
  const seal = find(document, ".passed");
  const proof = createProof(({ found, text, number }) => {
    if (found === "wrong") return toast(text, "refusal");
    setText(seal, gettext("Shoe {number} checks out", { number }));
  });
  addEventListener("shoecut", (event) => proof.cutWith(/** @type {CustomEvent} */ (event).detail));

  const sheets = find(document, ".sheets-box");
  const loadSheets = onDemand(async () => {
    const { createSheets } = await import("../sheets/sheets.js");
    onView(createSheets(sheets, marks, proof).show);
  });
  // They have a size beside a wide table, and on a phone once their panel opens.
  new ResizeObserver(([{ contentRect }]) => contentRect.width && loadSheets()).observe(sheets);

  onView((view) => {
    strip.show(view);
    find(stripButton, ".blank").hidden = view.score.coups.length > 0;
    if (view.coup.step === "slide" && !view.house.closed) setText(seal, "");
    proof.show(view);
  });
  onView(marks.show);
}
