// The home page's picture, dealt from the table's own deck.

import { cardElement } from "../deck/card.js";

for (const slot of document.querySelectorAll("[data-face]")) {
  slot.append(cardElement(slot.getAttribute("data-face")));
}

// A double tap opens one table. Coming back to the page, or trying again later, opens another.
const DOUBLE_TAP_MS = 1500;
let sentAt = -Infinity;
addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < DOUBLE_TAP_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
addEventListener("pageshow", () => (sentAt = -Infinity));
