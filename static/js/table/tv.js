// The page for a shared screen. Its socket only watches, so no private face can reach it.

import { formatChips } from "../chips.js";
import { clone, find, findAll, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { createTvSheets } from "../sheets/sheets.js";
import { showCards } from "./cards.js";
import { startFelt } from "./felt.js";
import { onView } from "./socket.js";
import { showLink } from "./link.js";
import { loadStyles, startShell, toast } from "./shell.js";
import { startFeedback } from "./feedback.js";
import { onRemark, startShouts } from "./shouts.js";
import { startSqueeze } from "./squeeze.js";
import { nameOf, seatOf, waitingFor } from "./view.js";

/** @import {Standing, View} from "protocol" */

const STANDINGS = 8;

/** @param {View} view @param {Standing} standing */
function rowOf(view, { seat, place, net }) {
  const { name = "", bot } = seatOf(view, seat) ?? {};
  const row = clone("standing");
  Object.assign(row.dataset, { place, sign: Math.sign(net) });
  setText(find(row, "bdi"), bot ? gettext("{name} (bot)", { name }) : name);
  setText(find(row, "b"), formatChips(net, { signed: true }));
  return row;
}

startFelt().lay(showCards);
startShell();
startShouts();
startFeedback();

onView((view, before) => {
  setText(find(document, ".waiting p"), waitingFor(view));
  const link = showLink(find(document, ".joining"), view.house.code);
  setText(find(document, ".address"), `${link}tv/`);
  if (view.seats === before?.seats) return;
  const rows = view.standings.slice(0, STANDINGS).map((standing) => rowOf(view, standing));
  find(document, ".standings ol").replaceChildren(...rows);
});

onRemark(({ kind, seat, text }, view) => {
  if (kind === "notice") toast(text);
  if (kind === "talk") toast(gettext("{name}: {text}", { name: nameOf(view, seat), text }));
});

startSqueeze();
await loadStyles("later-styles");
onView(createTvSheets(find(document, ".sheets-box")).show);

// Older TVs have no container units, with which a road would size its own squares.
for (const road of findAll(document, ".road")) {
  const measure = () => road.style.setProperty("--depth", `${road.clientHeight}px`);
  new ResizeObserver(measure).observe(road);
}
document.body.dataset.loaded = "";
