// The page for a shared screen. Its socket only watches, so no private face can reach it.

import { find, findAll, setText } from "../dom.js";
import { startEndings } from "../finish/endings.js";
import { gettext } from "../i18n.js";
import { createTvSheets } from "../sheets/sheets.js";
import { startCoup } from "./coup.js";
import { startExplanations } from "./explanations.js";
import { startFelt } from "./felt.js";
import { onView } from "./socket.js";
import { showLink } from "./link.js";
import { startOccasions } from "./occasions.js";
import { loadStyles, startShell, toast } from "./shell.js";
import { startFeedback } from "./feedback.js";
import { onRemark, startShouts } from "./shouts.js";
import { startSqueeze } from "./squeeze.js";
import { showStandings } from "./tv-standings.js";
import { nameOf, waitingFor } from "./view.js";

const felt = startFelt();
startShell();
startCoup(felt);
startShouts(felt);
startFeedback();
startEndings();
startExplanations();

onView(showStandings);
onView((view) => {
  setText(find(document, ".waiting p"), waitingFor(view));
  const link = showLink(find(document, ".joining"), view.house.code);
  setText(find(document, ".address"), `${link}tv/`);
});

onRemark(({ kind, seat, text }, view) => {
  if (kind === "notice") toast(text);
  if (kind === "talk") toast(gettext("{name}: {text}", { name: nameOf(view, seat), text }));
});

startSqueeze();
await Promise.all([loadStyles("later-styles"), startOccasions()]);
onView(createTvSheets(find(document, ".sheets-box")).show);

// Older TVs have no container units, with which a road would size its own squares.
for (const road of findAll(document, ".road")) {
  const measure = () => road.style.setProperty("--depth", `${road.clientHeight}px`);
  new ResizeObserver(measure).observe(road);
}
document.body.dataset.loaded = "";
