// The table page. What a first bet needs comes first, and the rest follows it.

import { findAll } from "../dom.js";
import { startBets } from "./bets.js";
import { send, startCommands } from "./commands.js";
import { startFelt } from "./felt.js";
import { introduce, startMainAction } from "./main-action.js";
import { loadStyles, partMissing, startShell } from "./shell.js";

const felt = startFelt();
startCommands();
startShell();
startBets();
const mainAction = startMainAction();

// Each of these stands alone: if one fails, only that one is lost.
const panels = import("./panels.js").then((part) => part.startPanels());
const styles = loadStyles("later-styles").catch(partMissing);
const parts = [
  panels,
  import("./coup.js").then((part) => part.startCoup(felt)),
  import("./shouts.js").then((part) => part.startShouts(felt)),
  import("./score.js").then((part) => part.startScore()),
  import("./feedback.js").then((part) => part.startFeedback()),
  import("./squeeze.js").then((part) => part.startSqueeze()),
  import("./swipe.js").then((part) => part.startSwipe(mainAction.deal)),
  import("./side-bets.js").then((part) => part.startSideBets()),
  import("./standings.js").then((part) => part.startStandings()),
  import("./purse.js").then((part) => part.startPurse()),
  import("./recap.js").then((part) => part.startRecap()),
  import("./explanations.js").then((part) => part.startExplanations()),
  import("./talk.js").then((part) => part.startTalk()),
  import("../finish/endings.js").then((part) => part.startEndings({ send, introduce })),
  import("./occasions.js").then((part) => part.startOccasions()),
  import("../host/requests.js").then((part) => part.startRequests()),
].map((part) => part.catch(partMissing));

for (const button of findAll(document, "[data-opens]")) {
  button.addEventListener("click", async () => {
    await styles;
    panels.then(({ open }) => open(button.dataset.opens ?? ""), partMissing);
  });
}

Promise.all([styles, ...parts]).then(() => (document.body.dataset.loaded = ""));
