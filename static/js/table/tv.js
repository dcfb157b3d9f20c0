// The page for a shared screen. Its socket only watches, so no private face can reach it.

import { formatChips } from "../chips.js";
import { clone, find, findAll, setText } from "../dom.js";
import { createSheets } from "../sheets/sheets.js";
import "./cards.js";
import { onView } from "./socket.js";
import { showLink } from "./link.js";
import { loadStyles, toast } from "./shell.js";
import "./feedback.js";
import { onRemark } from "./shouts.js";
import { startSqueeze } from "./squeeze.js";
import { nameOf, waitingFor } from "./view.js";

/** @import {Seat} from "protocol" */

const STANDINGS = 8;

/** @param {Seat} seat */
const netOf = (seat) => seat.chips - seat.bought_in;

/** @param {Seat} seat @param {Seat[]} leaders */
function standing(seat, leaders) {
  const row = clone("standing");
  row.dataset.place = String(1 + leaders.findIndex((other) => netOf(other) === netOf(seat)));
  setText(find(row, "bdi"), seat.bot ? `${seat.name} (bot)` : seat.name);
  setText(find(row, "b"), formatChips(netOf(seat), { signed: true }));
  row.dataset.sign = String(Math.sign(netOf(seat)));
  return row;
}

onView((view, before) => {
  setText(find(document, ".waiting p"), waitingFor(view));
  const link = showLink(find(document, ".joining"), view.house.code);
  setText(find(document, ".address"), `${link}tv/`);
  if (view.seats === before?.seats) return;
  const players = view.seats.filter((seat) => seat.bought_in && !seat.removed);
  const leaders = players.sort((a, b) => netOf(b) - netOf(a)).slice(0, STANDINGS);
  find(document, ".standings ol").replaceChildren(...leaders.map((s) => standing(s, leaders)));
});

onRemark(({ kind, seat, text }, view) => {
  if (kind !== "shout") toast(kind === "talk" ? `${nameOf(view, seat)}: ${text}` : text);
});

startSqueeze();
await loadStyles("later-styles");
onView(createSheets(find(document, ".sheets-box"), { tv: true }).show);

// Older TVs have no container units, with which a road would size its own squares.
for (const road of findAll(document, ".road")) {
  const measure = () => road.style.setProperty("--depth", `${road.clientHeight}px`);
  new ResizeObserver(measure).observe(road);
}
document.body.dataset.loaded = "";
