// The croupier's explanations. Each stays long enough to read, and then until the next. One that
// this browser has shown several times is left out.

import { find, setText } from "../dom.js";
import { recall, remember } from "../storage.js";
import { readingTime } from "./shell.js";
import { onView } from "./socket.js";
import { can } from "./view.js";

const SEVERAL = 4;

/** Other numbers do not make it another explanation. @param {string} text */
const keyFor = (text) => `explained:${text.replace(/\d+/g, "")}`;

/** @param {string} text */
const timesMet = (text) => Number(recall(keyFor(text)));

/** Never on the TV, which has no box to tick and always someone new in front of it. @param {string} text */
export const isFamiliar = (text) =>
  timesMet(text) > SEVERAL &&
  recall("explanations") !== "true" &&
  document.querySelector("[data-wants=explanations]") !== null;

export function startExplanations() {
  const line = find(document, ".why");
  const state = { due: "", shown: "", reading: false, squeezing: false };

  function showNext() {
    const text = state.due;
    if (state.reading || !text || text === state.shown) return;
    state.shown = text;
    // The cards in your own hands hide it.
    if (!document.hidden && !state.squeezing) remember(keyFor(text), String(timesMet(text) + 1));
    setText(line, isFamiliar(text) ? "" : text);
    if (!line.textContent) return;
    state.reading = true;
    setTimeout(() => {
      state.reading = false;
      showNext();
    }, readingTime(text));
  }

  onView((view) => {
    Object.assign(state, { due: view.coup.why, squeezing: can(view, "hand_back") });
    showNext();
  });
}
