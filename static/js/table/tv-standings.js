// The standings on the TV's wall. A row slides to its new place.

import { formatChips } from "../chips.js";
import { clone, find, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { travel } from "./motion.js";
import { seatOf } from "./view.js";

/** @import {Standing, View} from "protocol" */

const ROWS = 8;

/** @param {View} view @param {Standing} standing */
function rowOf(view, { seat, place, chips, net }) {
  const { name = "", bot, colour } = seatOf(view, seat) ?? {};
  const row = clone("standing");
  Object.assign(row.dataset, { colour, sign: Math.sign(net) });
  setText(find(row, "i"), String(place));
  setText(find(row, "bdi"), name);
  setText(find(row, "small"), bot ? gettext("bot") : "");
  setText(find(row, "b"), view.house.settings.match_coups ? formatChips(chips) : formatChips(net, { signed: true }));
  return row;
}

/** @param {View} view @param {View | undefined} before */
export function showStandings(view, before) {
  if (view.seats === before?.seats && view.standings === before.standings) return;
  const shown = view.standings.slice(0, ROWS);
  const rows = shown.map((standing) => rowOf(view, standing));
  find(document, ".standings ol").replaceChildren(...rows);
  shown.forEach(({ seat }, now) => {
    const was = Math.min(ROWS, before?.standings.findIndex((other) => other.seat === seat) ?? -1);
    if (was < 0 || was === now) return;
    travel(
      rows[now],
      [{ transform: `translateY(${(was - now) * 100}%)` }, { transform: "none" }],
      2,
    );
  });
}
