// The table page. What a first bet needs comes first, and the rest follows it.

import { findAll } from "../dom.js";
import "./bets.js";
import "./move.js";
import { loadStyles, partMissing } from "./room.js";

const rest = Promise.all([
  import("./panels.js"),
  import("./cards.js"),
  import("./score.js"),
  import("./senses.js"),
  import("./squeeze.js"),
  import("./swipe.js"),
  import("./talk.js"),
  loadStyles("later-styles"),
]);

for (const button of findAll(document, "[data-opens]")) {
  button.addEventListener("click", async () => {
    const [{ openPanel }] = await rest;
    openPanel(button.dataset.opens ?? "");
  });
}

rest.then(() => (document.body.dataset.loaded = ""), partMissing);
