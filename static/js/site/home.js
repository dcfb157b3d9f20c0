// The home page's picture, dealt from the table's own deck.

import { cardElement } from "../deck/card.js";
import { stampForms } from "./forms.js";

for (const slot of document.querySelectorAll("[data-face]")) {
  slot.append(cardElement(slot.getAttribute("data-face")));
}

stampForms();
