import assert from "node:assert/strict";
import { test } from "node:test";

import { HEIGHT, give, gripFor, turned } from "../../static/js/squeeze/grip.js";

const assertStill = (drag) => assert.equal(Math.hypot(...drag), 0);

test("a touch near an edge takes that edge, whichever way it moves", () => {
  assert.deepEqual(gripFor([0.1, 0.6], [0, 1]), [0, 0.6]);
  assert.deepEqual(gripFor([1.05, 0.6], [-1, 0]), [1, 0.6]);
  assert.deepEqual(gripFor([0.4, 1.3], [1, 0]), [0.4, HEIGHT]);
});

test("a touch near a corner takes the corner", () => {
  assert.deepEqual(gripFor([0.9, 1.25], [-1, 0]), [1, HEIGHT]);
  assert.deepEqual(gripFor([-0.1, -0.1], [1, 1]), [0, 0]);
});

test("a drag from the middle takes the edge behind it", () => {
  assert.deepEqual(gripFor([0.6, 0.7], [1, 0.2]), [0, 0.7]);
  assert.deepEqual(gripFor([0.6, 0.7], [0.2, -1]), [0.6, HEIGHT]);
});

test("pulling outward or along an edge bends nothing", () => {
  assertStill(give([0, 0.7], [-0.3, 0.1]));
  assertStill(give([0, 0.7], [0, 0.5]));
  assertStill(give([1, HEIGHT], [0.2, 0.2]));
});

test("an edge skews only a little, and a corner follows freely", () => {
  const [depth, skew] = give([0, 0.7], [0.4, 0.4]);
  assert.equal(depth, 0.4);
  assert.ok(skew > 0 && skew < 0.02);
  assert.deepEqual(give([0, 0], [0.4, 0.1]), [0.4, 0.1]);
});

test("a quarter turn is clockwise, and four come back", () => {
  assert.deepEqual(turned([2, 1], 1), [-1, 2]);
  assert.deepEqual(turned(turned([2, 1], 1), 3), [2, 1]);
});
