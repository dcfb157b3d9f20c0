// The cards in your own hands: bending them, and the buttons that do it for you.

import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { drop } from "./bendable.js";
import { takeInHand } from "./hand.js";
import { enlarge, markLooked, nextToLook, otherCard, rotateHand } from "./squeeze.js";
import { createSender, toWire } from "./wire.js";

/** @import {Held, Squeeze} from "./squeeze.js" */
/** @typedef {{onBend: (bend: import("protocol").Bend) => void, onLook: (card: number) => void}} Events */

/**
 * @typedef {object} Own
 * @property {Squeeze} squeeze
 * @property {Events} events
 * @property {ReturnType<typeof createSender>} sender
 * @property {HTMLElement[]} looks A button for each card.
 * @property {AbortController} listening
 * @property {boolean} touched Then the cards can no longer be given away.
 * @property {"" | "short of the middle" | "past the middle"} pulled
 */

/**
 * Safari takes a drag from near the side of the screen for Back, unless the touch is cancelled.
 * Buttons keep theirs, or they would get no click.
 * @param {TouchEvent} event
 */
function claimTouch(event) {
  if (event.target instanceof Element && !event.target.closest("button")) event.preventDefault();
}

/** @param {Own} own @param {Held} held @param {Own["pulled"]} pulled */
function tell(own, held, pulled = "") {
  const { squeeze, sender } = own;
  enlarge(squeeze, held);
  if (held.looked) return;
  sender.send({ type: "bend", coup: squeeze.coup, card: held.number, ...toWire(held.card.pose) });
  if (own.touched && own.pulled === pulled) return;
  Object.assign(own, { touched: true, pulled });
  squeeze.onChange();
}

/** @param {Own} own @param {Held} held */
function look(own, held) {
  enlarge(own.squeeze, held);
  if (held.looked || own.squeeze.turned) return;
  // The last bend stands, so that the card rolls over from the same place on every screen.
  own.sender.stop();
  Object.assign(own, { touched: true, pulled: "" });
  markLooked(own.squeeze, held);
  own.events.onLook(held.number);
}

/** @param {Own} own */
function rotate(own) {
  const { squeeze } = own;
  const held = squeeze.large.looked ? nextToLook(squeeze) : squeeze.large;
  if (!held) return;
  rotateHand(squeeze, (held.card.pose.turn + 1) % 4);
  tell(own, held);
}

/** @param {Own} own @param {Held} held @param {number} number */
function offer(own, held, number) {
  const [name, label] =
    own.squeeze.hand.length > 1
      ? [gettext("Squeeze card {number}", { number }), gettext("Look at card {number}", { number })]
      : [gettext("Squeeze card"), gettext("Look at card")];
  const button = clone("squeeze-look");
  setAttribute(held.card.body, "role", "group");
  setAttribute(held.card.body, "aria-label", name);
  setText(button, label);
  button.addEventListener("click", () => look(own, held));
  takeInHand(held.card, {
    onPull: (far) => tell(own, held, far ? "past the middle" : "short of the middle"),
    onLetGo: (opened) => (opened ? look(own, held) : tell(own, held)),
  });
  return button;
}

/** @param {Squeeze} squeeze @param {Events} events */
export function takeCards(squeeze, events) {
  const { box } = squeeze;
  const [sender, listening] = [createSender(events.onBend), new AbortController()];
  /** @type {Own} */
  const own = { squeeze, events, sender, listening, looks: [], touched: false, pulled: "" };
  own.looks = squeeze.hand.map((held, place) => offer(own, held, place + 1));
  find(box, ".squeeze-turn").after(...own.looks);

  const { signal } = listening;
  const swap = () => {
    drop(squeeze.large.card);
    tell(own, otherCard(squeeze) ?? squeeze.large);
  };
  box.addEventListener("touchstart", claimTouch, { passive: false, signal });
  find(box, ".squeeze-turn").addEventListener("click", () => rotate(own), { signal });
  find(box, ".squeeze-swap").addEventListener("click", swap, { signal });
  return own;
}

/**
 * Disables what has been used.
 * @param {Own} own
 * @param {HTMLElement} lastResort Where the keyboard goes when no card is left to look at.
 */
export function showButtons({ squeeze, looks }, lastResort) {
  const next = nextToLook(squeeze);
  squeeze.hand.forEach(({ looked }, place) => {
    const hadFocus = looked && looks[place] === document.activeElement;
    if (hadFocus) (next ? looks[squeeze.hand.indexOf(next)] : lastResort).focus();
    setAttribute(looks[place], "disabled", looked);
  });
  setAttribute(find(squeeze.box, ".squeeze-turn"), "disabled", !next);
}

/** @param {Own} own */
export function releaseCards({ sender, listening, looks }) {
  sender.stop();
  listening.abort();
  for (const button of looks) button.remove();
}
