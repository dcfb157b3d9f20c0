// The table beyond the picture: sounds, the croupier's voice, a buzz, and a screen kept awake.

import { findAll } from "../dom.js";
import { onHealth, onView } from "./line.js";
import { onRemark } from "./shouts.js";
import { play, prepareSound, unlockSound } from "./sound.js";
import { sum } from "./view.js";

/** @import {View} from "../protocol.js" */

/** @type {Record<string, boolean>} */
const wants = {};
for (const box of findAll(document, "input[data-wants]")) {
  if (!(box instanceof HTMLInputElement)) continue;
  const name = box.dataset.wants ?? "";
  wants[name] = box.checked = (localStorage.getItem(name) ?? String(box.checked)) === "true";
  box.addEventListener("change", () => {
    wants[name] = box.checked;
    localStorage.setItem(name, String(box.checked));
    if (name === "voice") speak(box.checked ? "Good evening." : "");
  });
}

/** @param {Parameters<typeof play>[0]} name */
const sound = (name) => wants.sound && play(name);

/** @param {string} words */
function speak(words) {
  window.speechSynthesis?.cancel();
  const utterance = () => Object.assign(new SpeechSynthesisUtterance(words), { lang: "en" });
  if (words) window.speechSynthesis?.speak(utterance());
}

/** @param {View} view */
const staked = ({ coup }) => Object.values(coup.bets).reduce((all, bets) => all + sum(bets), 0);
/** @param {View} view */
const turned = ({ coup }) => coup.cards.filter((card) => card.face).length;

onView((view, before) => {
  if (!before) return;
  const [now, then] = [view.coup, before.coup];
  if (wants.voice && now.call !== then.call) speak(now.call);
  if (now.nets && !then.nets) sound(sum(now.nets[String(view.you.seat)]) > 0 ? "win" : "rake");
  else if (turned(view) > turned(before)) sound("turn");
  else if (now.cards.length > then.cards.length) sound("slide");
  else if (now.id === then.id && staked(view) !== staked(before)) sound("chip");
});

onRemark(({ kind, text }) => kind === "shout" && sound(text === "Bravo!" ? "applause" : "turn"));

if (wants.sound) setTimeout(prepareSound);

// Browsers allow sound and vibration only once the page has been touched.
let touched = false;
for (const type of ["click", "keydown", "touchend"]) {
  addEventListener(type, (event) => {
    if (!event.isTrusted) return;
    touched = true;
    if (wants.sound) unlockSound();
  });
}

addEventListener("yourmove", () => {
  if (touched) navigator.vibrate?.(60);
  sound("bell");
});

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let [playing, live] = [false, false];

function keepAwake() {
  const wanted = playing && live && !document.hidden;
  // A browser may refuse, on a low battery for one, and plain http has no wake lock at all.
  if (wanted) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  else {
    lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }
}

const IDLE = 120_000;
let idling = 0;

onView(({ house }) => {
  playing = !house.paused && !house.closed;
  keepAwake();
  clearTimeout(idling);
  idling = window.setTimeout(() => {
    playing = false;
    keepAwake();
  }, IDLE);
});
onHealth((health) => {
  live = health === "live";
  keepAwake();
});
document.addEventListener("visibilitychange", keepAwake);
