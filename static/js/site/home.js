// The home page's picture, dealt from the table's own deck.

import { cardElement } from "../deck/card.js";

for (const slot of document.querySelectorAll("[data-face]")) {
  slot.append(cardElement(slot.getAttribute("data-face")));
}

// The server counts a form that is sent twice once. Coming back to the page makes it a new form.
addEventListener("pageshow", () => {
  document.querySelector("[name=shown]")?.setAttribute("value", String(Date.now()));
});
