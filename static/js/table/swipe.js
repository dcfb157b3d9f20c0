// Dealing: drawing cards out of the shoe by hand, and Deal all. A short swipe does what the Deal
// card button does, and a long one what Deal all does.

import { cardElement } from "../deck/card.js";
import { find, findAll, setAttribute } from "../dom.js";
import { createGuard } from "../guard.js";
import { send } from "./commands.js";
import { travel } from "./motion.js";
import { refused } from "./shell.js";
import { onView } from "./socket.js";
import { can } from "./view.js";

// How far the hand must go, in pixels, for one card and for all.
const SHORT = 36;
const LONG = 130;
const FIRST_CARDS = 4;

const shoe = find(document, ".deal");
const button = find(document, ".deal-all");

/** @param {number} distance */
const pulled = (distance) => `translateX(${-Math.max(0, distance)}px)`;

/** Each card follows the one before it out of the shoe. @param {number} distance @param {number} count */
function pull(distance, count) {
  findAll(shoe, ".next-card").forEach((card, place) => {
    const lag = place && (place < count ? SHORT + place * 22 : Infinity);
    card.style.transform = pulled(Math.min(distance, LONG + SHORT) - lag);
  });
  setAttribute(shoe, "data-long", count > 1 && distance >= LONG);
}

/** The cards that were drawn go on their way, and the others slide back. @param {number} drawn */
function letGo(drawn) {
  findAll(shoe, ".next-card").forEach((card, place) => {
    const away = place < drawn ? { transform: pulled(2 * LONG), opacity: 0 } : { transform: "none" };
    travel(card, [{ transform: card.style.transform || "none" }, away], 0.5);
  });
  pull(0, 0);
}

/** @param {() => void} dealOne */
export function startSwipe(dealOne) {
  const guard = createGuard(button);
  /** @type {{coup: number, atOnce: number, start?: PointerEvent}} `atOnce` is what Deal all would deal. */
  const state = { coup: 0, atOnce: 0 };
  const dealAll = () => guard.press(() => send({ type: "deal_all", coup: state.coup }).catch(refused));
  /** @param {PointerEvent} event */
  const distance = ({ x, y }) => (state.start ? Math.hypot(x - state.start.x, y - state.start.y) : 0);

  for (const card of findAll(shoe, ".next-card")) card.append(cardElement(null));
  button.addEventListener("click", dealAll);
  shoe.addEventListener("pointerdown", (event) => {
    state.start = event;
    shoe.setPointerCapture(event.pointerId);
  });
  shoe.addEventListener("pointermove", (event) => state.start && pull(distance(event), state.atOnce));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    shoe.addEventListener(type, (event) => {
      const far = type === "pointerup" ? distance(event) : 0;
      const all = state.atOnce > 1 && far >= LONG;
      state.start = undefined;
      letGo(all ? state.atOnce : Number(far >= SHORT));
      if (all) dealAll();
      else if (far >= SHORT) dealOne();
    });
  }
  onView((view) => {
    const open = can(view, "deal_all");
    Object.assign(state, { coup: view.coup.id, atOnce: open ? FIRST_CARDS - view.coup.cards.length : 0 });
    // It takes the place of the chips, so its coming is a change of meaning.
    guard.means(open ? "deal_all" : "chips");
    find(shoe, ".swipe small").hidden = state.atOnce < 2;
  });
}
