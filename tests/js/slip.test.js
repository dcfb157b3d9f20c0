import assert from "node:assert/strict";
import { test } from "node:test";

import { createSlip, rackFor } from "../../static/js/table/slip.js";

/** A slip whose server answers only when told to. */
function slowSlip() {
  const waiting = [];
  const place = (bets) => new Promise((resolve, reject) => waiting.push({ bets, resolve, reject }));
  const slip = createSlip(place, () => {});
  const accept = () => {
    const { bets, resolve } = waiting.shift();
    slip.agree(bets);
    resolve();
  };
  return { slip, accept, refuse: () => waiting.shift().reject(new Error("No.")) };
}

test("quick taps add up, and an answer to the first does not take back the second", async () => {
  const { slip, accept } = slowSlip();
  const first = slip.add("banker", 1000);
  slip.add("banker", 1000);
  accept();
  await first;
  assert.deepEqual(slip.bets(), { banker: 2000 });
});

test("a refused bet is taken back, and Undo skips it", async () => {
  const { slip, accept, refuse } = slowSlip();
  const taps = [slip.add("banker", 1000), slip.add("player", 1000)];
  accept();
  refuse();
  await assert.rejects(Promise.all(taps), /No\./);
  assert.deepEqual(slip.bets(), { banker: 1000 });
  slip.undo();
  assert.deepEqual(slip.bets(), {});
  assert.equal(slip.canUndo(), false);
});

test("Undo reverses Clear and Double, one at a time", () => {
  const { slip } = slowSlip();
  slip.set({ player: 1000, tie: 2500 });
  slip.double();
  slip.set({});
  slip.undo();
  assert.deepEqual(slip.bets(), { player: 2000, tie: 5000 });
  slip.undo();
  assert.deepEqual(slip.bets(), { player: 1000, tie: 2500 });
});

test("a bet still on its way when betting closes is not shown in the next coup", () => {
  const { slip } = slowSlip();
  slip.add("tie", 1000);
  slip.close();
  assert.deepEqual(slip.bets(), {});
  assert.equal(slip.canUndo(), false);
});

test("the rack starts at the minimum and stops at the maximum", () => {
  assert.deepEqual(rackFor(1000, 500000), [1000, 2500, 10000, 50000, 100000, 500000]);
  assert.deepEqual(rackFor(700, 10000), [700, 2500, 10000]);
  assert.deepEqual(rackFor(500, 500), [500]);
});
