// The shoe in your hands: choosing where to cut it, and swiping cards out of it.

import { find, setText } from "../dom.js";
import { travel } from "./motion.js";

/** @import {View} from "../protocol.js" */

const DECK = 52;
const SWIPE = 36; // How far a card must be drawn, in pixels, to come out.

const cut = find(document, ".cut");
const position = find(cut, "input", HTMLInputElement);
const lip = find(document, ".deal .next-card");

/** Random hex digits. `crypto.randomUUID` is missing over plain http. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {((position: number, salt: string) => void) | undefined} */
let witness;

/** Tells the proof what this browser's cut was. @param {typeof witness} listener */
export const onCut = (listener) => (witness = listener);

/** @param {number} coup */
export function cutCommand(coup) {
  const command = { type: "cut", coup, position: position.valueAsNumber, salt: randomHex() };
  witness?.(command.position, command.salt);
  return command;
}

const showPosition = () => setText(find(cut, ".depth"), `${position.value} cards in`);
position.addEventListener("input", showPosition);

/** @param {View} view */
export function showCut(view) {
  const cards = DECK * view.score.shoe.decks;
  if (position.max === String(cards - DECK)) return;
  Object.assign(position, { min: DECK, max: cards - DECK, value: cards / 2 });
  showPosition();
}

/** Calls `deal` when the next card is drawn clear of the shoe. @param {() => unknown} deal */
export function onSwipe(deal) {
  const shoe = find(document, ".deal");
  /** @type {{x: number, y: number} | undefined} */
  let start;
  /** @param {PointerEvent} event */
  const drawn = (event) => (start ? Math.hypot(event.x - start.x, event.y - start.y) : 0);
  const pulled = (/** @type {number} */ distance) => `translateX(${-distance}px)`;

  shoe.addEventListener("pointerdown", (event) => {
    start = { x: event.x, y: event.y };
    shoe.setPointerCapture(event.pointerId);
  });
  shoe.addEventListener("pointermove", (event) => {
    if (start) lip.style.transform = pulled(Math.min(drawn(event), 4 * SWIPE));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    shoe.addEventListener(type, (event) => {
      const out = type === "pointerup" && drawn(event) >= SWIPE;
      const from = { transform: lip.style.transform || "none" };
      start = undefined;
      lip.style.transform = "";
      travel(lip, [from, out ? { transform: pulled(6 * SWIPE), opacity: 0 } : {}], 0.5);
      if (out) deal();
    });
  }
}
