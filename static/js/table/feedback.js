// The table beyond the picture: sounds, the croupier's voice, a buzz, and a screen kept awake.
// A browser may lack or refuse any of them, and then only that one is lost.

import { find, findAll } from "../dom.js";
import { gettext } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { keepAwake } from "./awake.js";
import { startCues } from "./cues.js";
import { onView } from "./socket.js";
import { canIgnoreSilentSwitch, createSpeaker, ignoreSilentSwitch } from "./speaker.js";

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

export function startFeedback() {
  const wants = readPreferences();
  const askToStayAwake = keepAwake();
  const speaker = createSpeaker();
  const page = { touched: false };

  startCues((name, size) => wants.sound && speaker.play(name, size));
  if (wants.sound) setTimeout(speaker.prepare);
  onView(({ coup }, before) => {
    if (wants.voice && before && coup.call !== before.coup.call) speak(coup.call);
  });
  addEventListener("yourmove", () => {
    if (page.touched) navigator.vibrate?.(60);
  });

  // Browsers allow sound, vibration and a wake lock only once the page has been touched.
  for (const type of ["click", "keydown", "touchend"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted) return;
      page.touched = true;
      askToStayAwake();
      if (wants.sound) speaker.unlock();
    });
  }
}
