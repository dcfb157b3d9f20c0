import assert from "node:assert/strict";
import { test } from "node:test";

import { RANKS } from "../../static/js/deck/marks.js";
import { foldOf } from "../../static/js/squeeze/fold.js";
import { callOut, placesInSight, ranksLeft } from "../../static/js/squeeze/reading.js";

const longEdge = (depth) => foldOf([0, 0.7], [depth, 0]);
const shortEdge = (depth) => foldOf([0.5, 1.4], [0, -depth]);
const corner = (depth) => foldOf([1, 1.4], [-depth, -depth]);

const left = (rank, folds, reversed = false) =>
  ranksLeft(`${rank}H`, reversed, new Set(folds.flatMap(placesInSight)));

test("a long edge part-way up gives the family and no more", () => {
  assert.deepEqual(
    RANKS.map((rank) => callOut(left(rank, [longEdge(0.5)]))),
    [
      ...Array(3).fill("No sides: A, 2 or 3"),
      ...Array(2).fill("Two sides: 4 or 5"),
      ...Array(3).fill("Three sides: 6, 7 or 8"),
      ...Array(2).fill("Four sides: 9 or 10"),
      ...Array(3).fill("A frame: J, Q or K"),
    ],
  );
});

test("a margin says nothing", () => {
  for (const fold of [longEdge(0.2), shortEdge(0.05), corner(0.1)]) {
    for (const rank of RANKS) assert.equal(callOut(left(rank, [fold])), "");
  }
});

test("the short edge then tells a six from an eight, but a seven may lie either way up", () => {
  const both = [longEdge(0.5), shortEdge(0.72)];
  assert.equal(callOut(left("6", both)), "It must be 6 or 7");
  assert.equal(callOut(left("8", both)), "It must be 7 or 8");
  assert.deepEqual(left("7", both, false), ["6", "7"]);
  assert.deepEqual(left("7", both, true), ["7", "8"]);
});

test("a deeper bend only ever rules ranks out, and never the true one", () => {
  for (const edge of [longEdge, shortEdge, corner]) {
    for (const rank of RANKS) {
      let before = RANKS;
      for (let depth = 0; depth < 1; depth += 0.02) {
        const now = left(rank, [edge(depth)]);
        assert.ok(now.includes(rank) && now.every((each) => before.includes(each)));
        before = now;
      }
    }
  }
});
