// Shouts appear over the seat that they came from.

import { clone, find } from "../dom.js";
import { gettext } from "../i18n.js";
import { onView } from "./socket.js";
import { toast } from "./shell.js";
import { nameOf, seatOf } from "./view.js";

/** @import {Remark, View} from "protocol" */

const SHOWN_FOR = 2600;

/** Calls `hear` with each remark made since the page opened. @param {(remark: Remark, view: View) => void} hear */
export function onRemark(hear) {
  onView((view, before) => {
    if (!before) return;
    const last = before.talk.at(-1)?.id ?? 0;
    for (const remark of view.talk) if (remark.id > last) hear(remark, view);
  });
}

/** @param {Remark} remark @param {View} view */
function showShout({ kind, seat: id, text }, view) {
  if (kind !== "shout") return;
  const number = seatOf(view, id)?.number;
  const seat = number && find(document, `.seat[data-number="${number}"]`);
  if (!seat || getComputedStyle(seat).visibility === "hidden") {
    return toast(gettext("{name}: {text}", { name: nameOf(view, id), text }));
  }
  const bubble = clone("bubble");
  bubble.textContent = text;
  seat.querySelector(".bubble")?.remove();
  seat.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_FOR);
}

export const startShouts = () => onRemark(showShout);
