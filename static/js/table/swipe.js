// Drawing a card out of the shoe by hand, which does what the Deal card button does.

import { find } from "../dom.js";
import { cardElement } from "../deck/card.js";
import { travel } from "./motion.js";

const SWIPE = 36; // How far a card must be drawn, in pixels, to come out.

/** @param {() => void} deal */
export function startSwipe(deal) {
  const lip = find(document, ".next-card");
  lip.append(cardElement(null));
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
