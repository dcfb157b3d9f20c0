import assert from "node:assert/strict";
import { test } from "node:test";

import { waitingFor } from "../../static/js/table/view.js";

function betting(waiting) {
  const seats = ["Ann", "Bo", "Cy"].map((name, id) => ({ id, name, number: id + 1 }));
  return waitingFor({ house: {}, seats, coup: { step: "betting", ready: [], waiting } });
}

test("betting names the one person that the server waits for, or counts them", () => {
  assert.equal(betting([1, 2]), "Waiting for 2 players");
  assert.equal(betting([1]), "Waiting for Bo");
  assert.equal(betting([]), "Waiting for players");
});
