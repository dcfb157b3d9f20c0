// Which sound goes with what happens at the table.

import { betsOf } from "./news.js";
import { onRemark } from "./shouts.js";
import { onHealth, onReaction, onTurn, onView } from "./socket.js";
import { isSqueezing, limitsOf, sum } from "./view.js";

/** @import {View} from "protocol" */
/** @import {Play} from "./speaker.js" */

const HEARTBEAT = 900;
const MOST_BEATS = 30; // A table with no clock may wait on a card all night.
const CREAK = { step: 0.015, gap: 45 };
const CALLS_GAP = 350; // A whole table calling out is no louder than one person.

/** @type {Record<string, Parameters<Play>[0] | undefined>} */
const CALLS = { bravo: "applause", groan: "groan", blow: "blow" };

/** @param {View} view */
const staked = (view) => view.seats.reduce((all, { id }) => all + sum(betsOf(view, id)), 0);

/** Whether the rank of the card in hand can settle the coup one way or another. @param {View} view */
function isDeciding(view) {
  const outcomes = new Set(Object.values(view.coup.ranks ?? {}));
  return isSqueezing(view) && !view.house.paused && !view.house.closed && outcomes.size > 1;
}

/** You hear your own chips. With no bet, and on the TV, you hear the table's. @param {Play} play @param {View} view */
function payOut(play, view) {
  const nets = view.coup.nets ?? {};
  const mine = nets[String(view.you.seat)];
  const results = (mine ? [mine] : Object.values(nets)).map((net) => sum(net) / limitsOf(view).min);
  const [won, lost] = [Math.max(0, ...results), -Math.min(0, ...results)];
  if (lost) play("rake", lost);
  if (won) play("pay", won);
  if (won) play("win", won);
}

/** @param {Play} play */
function followPulse(play) {
  const heart = { timer: 0, beats: 0 };
  /** @param {boolean} on */
  function beat(on) {
    if (on === Boolean(heart.timer)) return;
    clearInterval(heart.timer);
    heart.beats = 0;
    heart.timer = on ? window.setInterval(() => ++heart.beats <= MOST_BEATS && play("pulse"), HEARTBEAT) : 0;
  }
  onView((view) => beat(isDeciding(view)));
  onTurn(() => beat(false));
  onHealth((health) => health !== "live" && beat(false));
}

/** A card creaks while it is being bent further, and is silent when held still or let go. @param {Play} play */
function followBend(play) {
  const last = { share: 0, at: -Infinity };
  addEventListener("cardbend", (event) => {
    const [share, at] = [/** @type {CustomEvent<number>} */ (event).detail, performance.now()];
    last.share = Math.min(last.share, share);
    if (share - last.share < CREAK.step || at - last.at < CREAK.gap) return;
    Object.assign(last, { share, at });
    play("creak", share);
  });
}

/** @param {Play} play */
function followCalls(play) {
  const last = { at: -Infinity };
  /** @param {string | null} kind */
  function call(kind) {
    if (performance.now() - last.at < CALLS_GAP) return;
    last.at = performance.now();
    play(CALLS[kind ?? ""] ?? "shout");
  }
  onReaction(({ kind }) => call(kind));
  onRemark(({ kind, key }) => kind === "shout" && call(key));
}

/** @param {Play} play */
export function startCues(play) {
  onTurn(() => play("turn"));
  onView((view, before) => {
    if (before?.coup.id !== view.coup.id) return;
    if (view.coup.nets && !before.coup.nets) payOut(play, view);
    else if (view.coup.cards.length > before.coup.cards.length) play("slide");
    else if (staked(view) !== staked(before)) play("chip");
  });
  addEventListener("yourmove", () => play("bell"));
  followPulse(play);
  followBend(play);
  followCalls(play);
}
