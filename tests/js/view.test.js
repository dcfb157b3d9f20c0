import assert from "node:assert/strict";
import { test } from "node:test";

import { waitingFor } from "../../static/js/table/view.js";

function betting(ready, connected) {
  const seats = ["Ann", "Bo", "Cy"].map((name, id) => {
    return { id, name, number: id + 1, connected: connected.includes(id) };
  });
  return waitingFor({ house: {}, seats, coup: { step: "betting", ready } });
}

test("betting names the one person that it waits for, connected or not", () => {
  assert.equal(betting([0], [0, 1, 2]), "Waiting for 2 players");
  assert.equal(betting([0], [0, 1]), "Waiting for Bo");
  assert.equal(betting([0, 1], [0, 1]), "Waiting for Cy");
  assert.equal(betting([], []), "Waiting for players");
});
