// The croupier's explanations. Each stays long enough to read, and then until the next. One that
// this browser has shown several times is left out.

import { find, setText } from "../dom.js";
import { recall, remember } from "../storage.js";
import { readingTime } from "./shell.js";
import { onView } from "./socket.js";

const SEVERAL = 4;

/** Counts one more showing, and returns how many came before. @param {string} text */
function timesShown(text) {
  // Other numbers do not make it another explanation.
  const key = `explained:${text.replace(/\d+/g, "")}`;
  const times = Number(recall(key));
  remember(key, String(times + 1));
  return times;
}

export function startExplanations() {
  // The TV has no such box: there is always someone new in front of it.
  const isAlwaysWanted = () => !document.querySelector("[data-wants=explanations]:not(:checked)");
  const line = find(document, ".why");
  const state = { due: "", shown: "", reading: false };

  function showNext() {
    const text = state.due;
    if (state.reading || !text || text === state.shown) return;
    state.shown = text;
    const known = !document.hidden && timesShown(text) >= SEVERAL && !isAlwaysWanted();
    setText(line, known ? "" : text);
    if (known) return;
    state.reading = true;
    setTimeout(() => {
      state.reading = false;
      showNext();
    }, readingTime(text));
  }

  onView(({ coup }) => {
    state.due = coup.why;
    showNext();
  });
}
