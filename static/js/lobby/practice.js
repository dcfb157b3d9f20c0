// A card to practise on while waiting. It comes from no shoe, and nobody else sees it.

import { cardName } from "../deck/card.js";
import { RANKS } from "../deck/marks.js";
import { find, setText } from "../dom.js";
import { createGuard } from "../guard.js";
import { gettext } from "../i18n.js";
import { createBendable, open, printFace, removeBendable } from "../squeeze/bendable.js";
import { takeInHand } from "../squeeze/hand.js";
import { callOut, placesInSight, ranksLeft } from "../squeeze/reading.js";

/**
 * @typedef {object} Practice
 * @property {HTMLElement} box
 * @property {ReturnType<typeof createGuard>} guard
 * @property {import("../squeeze/pace.js").Pace} pace
 * @property {import("../squeeze/bendable.js").Bendable} [card]
 */

/** @param {string[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @param {Practice} practice @param {string} caption */
function say({ box, guard, card }, caption) {
  const label = card?.isOpen ? gettext("Another card") : gettext("Turn it over");
  setText(find(box, "p"), caption);
  setText(find(box, ".lobby-next"), label);
  guard.means(label);
}

/** @param {Practice} practice */
function deal(practice) {
  const face = anyOf(RANKS) + anyOf([..."SHDC"]);
  const advice = gettext("Drag an edge slowly, and guess the card from its pips");
  /** @type {Set<string>} */
  const seen = new Set();
  const card = createBendable(false, practice.pace, {
    onBend(fold, faceIsOn) {
      if (faceIsOn) for (const place of placesInSight(fold)) seen.add(place);
      say(practice, callOut(ranksLeft(face, false, seen)) || advice);
    },
    onOpen: () => say(practice, cardName(face)),
  });
  printFace(card, face);
  takeInHand(card, { onPull() {}, onLetGo: (opened) => opened && open(card, "roll") });
  if (practice.card) removeBendable(practice.card);
  practice.card = card;
  find(practice.box, ".lobby-card").append(card.slot);
  say(practice, advice);
}

/** @param {HTMLElement} lobby */
export function createPractice(lobby) {
  const box = find(lobby, ".lobby-practice");
  const [hall, next] = [find(lobby, ".lobby-hall"), find(box, ".lobby-next")];
  /** @type {Practice} */
  const practice = { box, guard: createGuard(next), pace: { costlyFrames: 0 } };

  function begin() {
    [hall.hidden, box.hidden] = [true, false];
    deal(practice);
    next.focus();
  }

  function end() {
    [hall.hidden, box.hidden] = [false, true];
    if (practice.card) removeBendable(practice.card);
    find(hall, ".lobby-practise").focus();
  }

  next.addEventListener("click", () =>
    practice.guard.press(() => (practice.card?.isOpen === false ? open(practice.card, "flip") : deal(practice))),
  );
  find(box, ".lobby-done").addEventListener("click", end);
  return { begin, end };
}
