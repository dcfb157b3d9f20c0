// The table beyond the picture: sounds, the croupier's voice, a buzz, and a screen kept awake.
// A browser may lack or refuse any of them, and then only that one is lost.

import { find, findAll } from "../dom.js";
import { gettext } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { keepAwake } from "./awake.js";
import { onView } from "./socket.js";
import { onRemark } from "./shouts.js";
import { canIgnoreSilentSwitch, ignoreSilentSwitch, play, prepareSound, unlockSound } from "./sound.js";
import { sum } from "./view.js";

/** @import {View} from "protocol" */

/** What this browser's owner has ticked. It follows the boxes. */
function readPreferences() {
  /** @type {Record<string, boolean>} */
  const wants = {};
  const heedSilentSwitch = () => ignoreSilentSwitch(wants.sound && wants.loud);
  for (const box of findAll(document, "input[data-wants]")) {
    if (!(box instanceof HTMLInputElement)) continue;
    const name = box.dataset.wants ?? "";
    wants[name] = box.checked = (recall(name) ?? String(box.checked)) === "true";
    box.addEventListener("change", () => {
      wants[name] = box.checked;
      remember(name, String(box.checked));
      if (name === "voice") speak(box.checked ? gettext("Good evening.") : "");
      heedSilentSwitch();
    });
  }
  heedSilentSwitch();
  find(document, ".wants-loud").hidden = !canIgnoreSilentSwitch;
  return wants;
}

/** @param {string} words */
function speak(words) {
  try {
    const { lang } = document.documentElement;
    speechSynthesis.cancel();
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { lang });
    if (words) speechSynthesis.speak(utterance);
  } catch {
    // The croupier's words are on the screen too.
  }
}

/** @param {View} view */
const staked = ({ coup }) => Object.values(coup.bets).reduce((all, bets) => all + sum(bets), 0);
/** @param {View} view */
const turned = ({ coup }) => coup.cards.filter((card) => card.face).length;

export function startFeedback() {
  const wants = readPreferences();
  const askToStayAwake = keepAwake();
  /** @param {Parameters<typeof play>[0]} name */
  const sound = (name) => wants.sound && play(name);

  onView((view, before) => {
    if (!before) return;
    const [now, then] = [view.coup, before.coup];
    if (wants.voice && now.call !== then.call) speak(now.call);
    if (now.nets && !then.nets) sound(sum(now.nets[String(view.you.seat)]) > 0 ? "win" : "rake");
    else if (turned(view) > turned(before)) sound("turn");
    else if (now.cards.length > then.cards.length) sound("slide");
    else if (now.id === then.id && staked(view) !== staked(before)) sound("chip");
  });

  onRemark(({ kind, key }) => kind === "shout" && sound(key === "bravo" ? "applause" : "turn"));

  if (wants.sound) setTimeout(prepareSound);

  // Browsers allow sound, vibration and a wake lock only once the page has been touched.
  let touched = false;
  for (const type of ["click", "keydown", "touchend"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted) return;
      touched = true;
      askToStayAwake();
      if (wants.sound) unlockSound();
    });
  }

  addEventListener("yourmove", () => {
    if (touched) navigator.vibrate?.(60);
    sound("bell");
  });
}
