// Who is winning: your place, always in sight, and the list that it opens.

import { formatChips } from "../chips.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { describePlace } from "./place.js";
import { onView } from "./socket.js";
import { isMe, seatOf } from "./view.js";

/** @import {Standing, View} from "protocol" */

/** @param {View} view @param {Standing} standing */
function rowOf(view, { seat, place, chips, net }) {
  const { name = "", colour, bot } = seatOf(view, seat) ?? {};
  const row = clone("ranked");
  Object.assign(row.dataset, { colour, sign: Math.sign(net) });
  setAttribute(row, "aria-current", isMe(view, seat) && "true");
  setText(find(row, ".rank"), String(place));
  setText(find(row, "bdi"), name);
  find(row, "small").hidden = !bot;
  setText(find(row, ".held"), formatChips(chips));
  setText(find(row, ".gain"), formatChips(net, { signed: true }));
  return row;
}

export function startStandings() {
  const button = find(document, ".place-button");
  onView((view, before) => {
    if (view.standings === before?.standings && view.seats === before.seats) return;
    const [place, gap] = describePlace(view, document.documentElement.lang);
    const mine = view.standings.find(({ seat }) => isMe(view, seat));
    const racing = view.standings.some((other) => other.place > 1);
    setText(find(button, "b"), place);
    setText(find(button, ".gap"), gap);
    setText(find(document, ".purse .my-place"), mine && racing ? place : gettext("Your chips"));
    find(document, ".ranking tbody").replaceChildren(...view.standings.map((one) => rowOf(view, one)));
  });
}
