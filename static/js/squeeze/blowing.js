// Blowing on the card, to blow unwanted pips away. Everyone sees the puffs.

import { clone, find, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { can, isMe, nameOf, seatOf } from "../table/view.js";

/** @import {View} from "protocol" */
/** @import {Stage} from "./stage.js" */
/** @typedef {{stage: Stage, breath: number, blowers: Map<number, number>}} Blowing Seats have timers. */

/** Half the rate that the server allows, which leaves room for a shout. */
const PUFF_MS = 330;
/** Someone who has not puffed for this long has stopped. */
const LULL_MS = 1200;
/** More than these at once would hide the pips, and slow the bend. */
const MOST_PUFFS = 10;

/** @param {Stage} stage */
export const mayBlow = ({ view, squeeze, own }) =>
  Boolean(view && squeeze && !squeeze.turned && !own && can(view, "say"));

/** Hold the button or the card itself. @param {Stage} stage @param {() => void} puff */
export function startBlowing(stage, puff) {
  /** @type {Blowing} */
  const blowing = { stage, breath: 0, blowers: new Map() };
  const button = find(stage.root, ".squeeze-blow");
  const stop = () => clearInterval(blowing.breath);
  const blow = () => (mayBlow(stage) ? puff() : stop());
  const start = () => {
    stop();
    blowing.breath = setInterval(blow, PUFF_MS);
    blow();
  };
  for (const target of [button, find(stage.root, ".squeeze-felt")]) {
    target.addEventListener("pointerdown", (event) => event.button || start());
    target.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  button.addEventListener("keydown", (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) start();
  });
  // A screen reader clicks without pressing anything.
  button.addEventListener("click", (event) => event.detail || blow());
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(type, stop);
  return blowing;
}

/** @param {View} view @param {number[]} seats */
function whoBlows(view, seats) {
  if (seats.length > 1) return ngettext("{count} person blows", "{count} people blow", seats.length);
  if (isMe(view, seats[0])) return gettext("You blow");
  return gettext("{name} blows", { name: nameOf(view, seats[0]) });
}

/** @param {Blowing} blowing */
export function showBlowing({ stage, blowers }) {
  const { root, view, squeeze } = stage;
  const seats = squeeze && !squeeze.turned ? [...blowers.keys()] : [];
  const line = find(root, ".blowing");
  setText(line, view && seats.length ? whoBlows(view, seats) : "");
  if (view && seats.length) line.dataset.colour = String(seatOf(view, seats[0])?.colour);
  if (view && !squeeze?.turned) find(root, ".squeeze-blow").hidden = !mayBlow(stage);
}

/** A puff comes from the blower's camp. @param {Blowing} blowing @param {number} seat */
export function hearPuff(blowing, seat) {
  const { root, view, squeeze } = blowing.stage;
  if (!view || !squeeze || squeeze.turned) return;
  const stopped = () => {
    blowing.blowers.delete(seat);
    showBlowing(blowing);
  };
  clearTimeout(blowing.blowers.get(seat));
  blowing.blowers.set(seat, setTimeout(stopped, LULL_MS));
  showBlowing(blowing);

  const air = find(root, ".puffs");
  if (air.children.length >= MOST_PUFFS) return;
  const { player, banker } = view.coup.bets[seat] ?? {};
  const puff = air.appendChild(clone("puff"));
  puff.dataset.colour = String(seatOf(view, seat)?.colour);
  puff.style.setProperty("--way", player || (!banker && seat % 2) ? "1" : "-1");
  puff.style.setProperty("--slant", `${Math.random() * 80 - 40}deg`);
  puff.addEventListener("animationend", () => puff.remove());
}
