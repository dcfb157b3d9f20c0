// "That's me": one card at the top of the screen, which leaves the rest of the table in play.

import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { createGuard } from "../guard.js";
import { gettext } from "../i18n.js";
import { send } from "../table/commands.js";
import { loadStyles, refused, toast } from "../table/shell.js";
import { onView } from "../table/socket.js";
import { isMe } from "../table/view.js";
import { offer, question, turnedDown, waiting } from "./request-cards.js";

/** @import {View} from "protocol" */
/** @import {Card, Choice, TakenName} from "./request-cards.js" */

/**
 * @typedef {object} State
 * @property {View} [view]
 * @property {TakenName} [taken] The name just asked for, until its offer is answered.
 * @property {string} [away] The key of a card that was put away. The table keeps a no for a while.
 */

/** @param {State} state */
function cardFor({ view, taken, away }) {
  if (!view || view.house.closed) return null;
  const { claim, to_answer } = view.you;
  if (taken) return offer(view, taken);
  if (to_answer?.length) return question(view, to_answer);
  const card = claim && (claim.refused ? turnedDown(claim) : waiting(view, claim));
  return card && card.key !== away ? card : null;
}

/** @param {Card} card @param {() => void} putAway */
function createCard(card, putAway) {
  const element = clone("request");
  element.dataset.key = card.key;
  setText(find(element, ".request-number"), String(card.number ?? ""));
  for (const button of findAll(element, "button")) {
    const choice = button.matches(".button-main") ? card.yes : card.no;
    if (choice) wire(button, choice, putAway);
    else button.remove();
  }
  return element;
}

/** @param {HTMLElement} button @param {Choice} choice @param {() => void} putAway */
function wire(button, { label, command, putsAway }, putAway) {
  const guard = createGuard(button);
  // It has come under a finger that was aiming at something else, or at the card before it.
  guard.means(label);
  guard.hold();
  button.textContent = label;
  button.addEventListener("click", () =>
    guard.press(async () => {
      if (command) await send(command).catch(refused);
      if (putsAway) putAway();
    }),
  );
}

/** @param {HTMLElement} box @param {State} state */
function draw(box, state) {
  const card = cardFor(state);
  if (!card || !state.view) return box.replaceChildren();
  if (box.firstElementChild?.getAttribute("data-key") !== card.key) {
    const putAway = () => draw(box, Object.assign(state, { taken: undefined, away: card.key }));
    box.replaceChildren(createCard(card, putAway));
  }
  setText(find(box, "h2"), card.title);
  setText(find(box, ".request-detail"), card.detail.join(" "));
  const cardsAreLarge = ["squeeze", "turn"].includes(state.view.coup.step);
  setAttribute(box, "data-slim", cardsAreLarge && !state.taken);
}

/** All that is behind an open panel is inert, so the box goes into it. @param {HTMLElement} box */
function followPanels(box) {
  function follow() {
    const place = document.querySelector("dialog.panel[open]") ?? document.body;
    if (box.parentElement !== place) place.prepend(box);
  }
  new MutationObserver(follow).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  follow();
}

/** @param {View} view @param {View | undefined} before */
function tellOfEnding(view, before) {
  const asked = before?.you.claim;
  if (!asked || asked.refused || view.you.claim) return;
  const letIn = isMe(view, asked.seat);
  toast(letIn ? gettext("You are in. Welcome back.") : gettext("Your request is no longer waiting."));
}

export async function startRequests() {
  const box = find(document, "#requests");
  /** @type {State} */
  const state = {};
  addEventListener("nametaken", (event) => {
    event.preventDefault();
    draw(box, Object.assign(state, { taken: /** @type {CustomEvent} */ (event).detail }));
    // This also puts away a phone's keyboard, which would have pushed the card out of sight.
    box.querySelector("h2")?.focus();
  });
  // Typing another name answers the offer too.
  addEventListener("input", () => state.taken && draw(box, Object.assign(state, { taken: undefined })));
  followPanels(box);
  await loadStyles("request-styles");
  onView((view) => draw(box, Object.assign(state, { view })));
  onView(tellOfEnding);
}
