import assert from "node:assert/strict";
import { test } from "node:test";

import { give } from "../../static/js/squeeze/grip.js";
import { STILL, follow, practicePose } from "../../static/js/squeeze/motion.js";

test("a card let go is flat within half a second at any frame rate, and never overshoots", () => {
  for (const rate of [4, 30, 60, 144]) {
    let motion = { ...STILL, drag: [0.5, 0] };
    for (let frame = 0; frame < rate / 2; frame++) {
      const next = follow(motion, [0, 0], 1 / rate);
      assert.ok(next.drag[0] >= 0 && next.drag[0] <= motion.drag[0]);
      motion = next;
    }
    assert.deepEqual(motion, STILL);
  }
});

test("twenty updates a second become even steps at sixty frames", () => {
  let motion = STILL;
  const steps = [];
  for (let frame = 0; frame < 60; frame++) {
    const next = follow(motion, [Math.floor(frame / 3) * 0.03, 0], 1 / 60);
    steps.push(next.drag[0] - motion.drag[0]);
    motion = next;
  }
  for (const step of steps.slice(20)) assert.ok(Math.abs(step - 0.01) < 0.002);
});

test("a practice player bends as a hand could, and lingers over the pips", () => {
  for (let seed = 0; seed < 5; seed++) {
    const { grip, drag } = practicePose(seed, 0.9);
    assert.ok(Math.hypot(...drag) > 0.4);
    assert.deepEqual(give(grip, drag), drag);
    assert.ok(Math.hypot(...practicePose(seed, 0.5).drag) >= 0.5);
  }
});
