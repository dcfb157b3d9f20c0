// The names in the lobby, in the order that they came, each in its own colour.

import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { isMe } from "../table/view.js";

/** @import {Seat, View} from "protocol" */

const CROWD = 8;

/** @param {View} view @param {Seat} seat */
function noteOn(view, { id, bot, connected }) {
  if (bot) return gettext("bot");
  if (!connected) return gettext("offline");
  return id === view.house.host ? gettext("host") : "";
}

/** A name keeps its element, so that only a new one is seen to arrive. @param {HTMLElement} list @param {View} view */
export function showArrivals(list, view) {
  const seated = view.seats.filter((seat) => seat.number);
  const unused = new Map(findAll(list, "li").map((item) => [Number(item.dataset.seat), item]));
  for (const seat of seated) {
    const item = unused.get(seat.id) ?? list.appendChild(clone("arrival"));
    unused.delete(seat.id);
    Object.assign(item.dataset, { seat: seat.id, colour: seat.colour });
    setAttribute(item, "aria-current", isMe(view, seat.id) && "true");
    setText(find(item, "bdi"), seat.name);
    setText(find(item, "small"), noteOn(view, seat));
  }
  for (const item of unused.values()) item.remove();
  setAttribute(list, "data-crowded", seated.length > CROWD);
}
