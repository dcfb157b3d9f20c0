// What the table page and the TV page share: the heading, the croupier, the line and the clock.

import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { connect, onHealth, onView, remaining } from "./socket.js";
import { atTheRail } from "./view.js";

/** @import {View} from "protocol" */

const salon = find(document, ".salon");
const log = find(salon, ".calls");
const trouble = find(salon, ".trouble");
const KEPT_CALLS = 30;
const TIME_TO_LOOK_UP = 1500;
const HURRY = 5000;

const HEALTH = {
  connecting: [gettext("Connecting"), ""],
  live: [gettext("Live"), ""],
  closed: [gettext("Closed"), ""],
  lost: [gettext("Offline"), gettext("The connection dropped. Reconnecting…")],
  busy: [gettext("Offline"), gettext("The table is too busy. Trying again shortly…")],
  elsewhere: [gettext("Offline"), gettext("This table is open in too many of your tabs.")],
  gone: [gettext("Offline"), gettext("This link no longer works. Ask the host for the new one.")],
};

/** In milliseconds, for someone who is also playing. @param {string} text */
export const readingTime = (text) => 1000 + 45 * text.length;

/**
 * Shows a line for a few seconds. A refusal is read out at once; news waits its turn.
 * @param {string} text
 * @param {"refusal" | "news" | "recap"} kind
 */
export function toast(text, kind = "news") {
  const line = clone("toast");
  line.textContent = text;
  find(document, `.toasts .${kind}`).replaceChildren(line);
  setTimeout(() => line.remove(), TIME_TO_LOOK_UP + readingTime(text));
}

/** Shows why a command was refused. @param {Error} error */
export const refused = (error) => toast(error.message, "refusal");

/** Adds style sheets that the first picture does not need, from a template. @param {string} id */
export function loadStyles(id) {
  const { content } = find(document, `#${id}`, HTMLTemplateElement);
  const loading = findAll(content, "link").map((link) => {
    return new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(`Failed to fetch ${link.getAttribute("href")}`));
      document.head.append(link);
    });
  });
  return Promise.all(loading);
}

/** A browser does not ask twice for a module that failed, so only a reload helps. @param {unknown} error */
export function partMissing(error) {
  toast(gettext("Part of this page did not arrive. Reload it: you will lose nothing."), "refusal");
  console.error(error);
}

/** Loads a part of the page the first time that it is asked for. @param {() => Promise<void>} load */
export function onDemand(load) {
  /** @type {Promise<void> | undefined} */
  let loading;
  return () => (loading ??= load()).catch(partMissing);
}

/** @param {View} view */
function whichCoup({ coup, house }) {
  const coups = house.settings.match_coups;
  if (coup.step === "cut") return gettext("New shoe");
  if (coups) return gettext("Coup {number} of {coups}", { number: coup.count, coups });
  return coup.last ? gettext("Last coup") : gettext("Coup {number}", { number: coup.number });
}

/** @param {View} view */
function showHeading(view) {
  const { house } = view;
  const watching = atTheRail(view).length;
  const parts = [whichCoup(view)];
  if (watching) parts.push(ngettext("{count} watching", "{count} watching", watching));
  setText(find(salon, "h1"), house.settings.name);
  setText(find(salon, ".coup"), house.finished ? "" : parts.join(" · "));
}

/** @param {View} view @param {View | undefined} before */
function showCall({ coup }, before) {
  if (!coup.call || (coup.call === before?.coup.call && coup.id === before.coup.id)) return;
  log.appendChild(clone("call")).textContent = coup.call;
  if (log.children.length > KEPT_CALLS) log.firstElementChild?.remove();
}

/** @param {View} view @param {{ticking?: number, running?: Animation}} timer */
function showClock(view, timer) {
  const clock = find(salon, ".clock");
  const { left, total } = view.clock;
  const pausing = view.coup.step !== "betting" && view.coup.awaited === null;
  const bar = find(clock, ".sand");
  clearTimeout(timer.ticking);
  timer.running?.cancel();
  clock.hidden = left === null || !total || pausing || view.house.paused;
  if (left === null || !total || clock.hidden) return;
  const frames = [{ transform: `scaleX(${remaining(left) / total})` }, { transform: "scaleX(0)" }];
  // Twelve steps a second look smooth on so slow a bar, and let the screen rest in between.
  const easing = `steps(${Math.ceil(remaining(left) / 80) + 1})`;
  timer.running = bar.animate(frames, { duration: remaining(left), easing, fill: "forwards" });
  const tick = () => {
    const now = remaining(left);
    setText(find(clock, ".seconds"), gettext("{seconds}s", { seconds: Math.ceil(now / 1000) }));
    setAttribute(clock, "data-hurry", now <= Math.min(HURRY, total / 2));
    if (now) timer.ticking = window.setTimeout(tick, (now % 1000) + 1);
  };
  tick();
}

export function startShell() {
  const timer = {};
  onView((view, before) => {
    setAttribute(salon, "data-step", view.coup.step);
    find(salon, ".paused").hidden = !view.house.paused || view.house.closed;
    showHeading(view);
    showCall(view, before);
    showClock(view, timer);
  });

  onHealth((health) => {
    const [word, advice] = HEALTH[health];
    salon.dataset.health = health;
    setText(find(salon, ".health"), word);
    setText(find(trouble, "span"), advice);
    setAttribute(document.body, "data-trouble", Boolean(advice));
    find(trouble, "button").hidden = health !== "elsewhere";
  });

  find(trouble, "button").addEventListener("click", connect);
}
