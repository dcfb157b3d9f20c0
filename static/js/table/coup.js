// Everything that a coup puts on the felt. A first bet needs none of it, so it loads later.

import { createCards } from "./cards.js";
import { showHands } from "./hands.js";
import { showResult } from "./result.js";
import { createStacks } from "./stacks.js";

/** @param {ReturnType<typeof import("./felt.js").startFelt>} felt */
export function startCoup(felt) {
  for (const layer of [createCards(), showHands, createStacks(), showResult]) felt.lay(layer);
}
