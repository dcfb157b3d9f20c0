import assert from "node:assert/strict";
import { test } from "node:test";

import { arrange, pileOf } from "../../static/js/table/piles.js";

const RACK = [10, 25, 100, 500, 1000, 5000];

test("a pile is worth its amount, in the rack's chips and at most one piece of change", () => {
  for (let amount = 1; amount <= 60_000; amount += 7) {
    const { chips } = pileOf(amount, RACK);
    assert.equal(
      chips.reduce((a, b) => a + b),
      amount,
    );
    assert.ok(chips.filter((chip) => !RACK.includes(chip)).length <= 1, `${amount}`);
  }
  assert.deepEqual(pileOf(0, RACK).chips, []);
});

test("four times the stake is always a taller pile", () => {
  for (let amount = 10; amount <= 1250; amount += 5) {
    assert.ok(pileOf(4 * amount, RACK).height > pileOf(amount, RACK).height, `${amount}`);
  }
});

test("a vast payout is still a pile that fits on the table", () => {
  const { chips, height } = pileOf(1e12 + 17, RACK);
  assert.ok(chips.length < 50 && height < 3);
});

test("labels say less as an area fills, and every pile stays in it", () => {
  const box = { x: 0, y: 0, width: 300, height: 110 };
  const ways = [1, 6, 14].map((count) => arrange(box, count, 2, 14));
  assert.deepEqual(
    ways.map(({ label }) => label),
    ["name", "amount", "initial"],
  );
  for (const { feet } of ways) {
    assert.ok(feet.every(({ x, y }) => Math.abs(x) < 150 && Math.abs(y) < 55));
  }
});
