// What a match adds to the table and the TV.

import { onView } from "../table/socket.js";
import { createSigns } from "./signs.js";
import { showLatecomer } from "./latecomer.js";
import { startUnveiling } from "./unveiling.js";

export function startMatch() {
  onView(createSigns());
  if (document.querySelector(".controls")) onView(showLatecomer);
  startUnveiling();
}
