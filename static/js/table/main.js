// The table page. What a first bet needs comes first, and the rest follows it.

import { findAll } from "../dom.js";
import "./bets.js";
import { startFelt } from "./felt.js";
import "./main-action.js";
import { loadStyles, partMissing } from "./shell.js";

const felt = startFelt();

// Each of these stands alone: if one fails, only that one is lost.
const panels = import("./panels.js");
const styles = loadStyles("later-styles").catch(partMissing);
const parts = [
  panels,
  import("./cards.js").then(({ showCards }) => felt.lay(showCards)),
  import("./shouts.js").then(({ startShouts }) => startShouts()),
  import("./score.js"),
  import("./feedback.js"),
  import("./squeeze.js").then(({ startSqueeze }) => startSqueeze()),
  import("./swipe.js"),
  import("./talk.js"),
].map((part) => part.catch(partMissing));

for (const button of findAll(document, "[data-opens]")) {
  button.addEventListener("click", async () => {
    await styles;
    panels.then(({ openPanel }) => openPanel(button.dataset.opens ?? ""), partMissing);
  });
}

Promise.all([styles, ...parts]).then(() => (document.body.dataset.loaded = ""));
