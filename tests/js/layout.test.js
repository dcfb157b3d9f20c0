import assert from "node:assert/strict";
import { test } from "node:test";

import { NUMBERS, layOut } from "../../static/js/table/layout.js";

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.5 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.5;

function* tables() {
  for (let width = 320; width <= 2400; width += 37) {
    for (let height = 240; height <= 1300; height += 41) {
      if (width / height < 3.2 && height / width < 1.8) yield layOut(width, height);
    }
  }
}

test("fourteen seats and both hands fit on a table of any shape, and none overlaps", () => {
  for (const { width, height, places, seat, hands } of tables()) {
    const size = `${width} x ${height}`;
    const boxes = [...places.map((place) => ({ ...place.seat, ...seat })), ...Object.values(hands)];
    assert.equal(boxes.length, 16, size);
    boxes.forEach((box, index) => {
      assert.ok(Math.abs(box.x - width / 2) + box.width / 2 <= width / 2 + 0.5, size);
      assert.ok(Math.abs(box.y - height / 2) + box.height / 2 <= height / 2 + 0.5, size);
      assert.ok(!boxes.slice(index + 1).some((other) => overlap(box, other)), size);
    });
  }
});

test("seat numbers rise counter-clockwise from the croupier, and skip 13", () => {
  const { places, width, height } = layOut(1000, 600);
  const angles = places.map(({ seat }) => Math.atan2(seat.x - width / 2, seat.y - height / 2));
  assert.deepEqual(
    angles,
    angles.toSorted((a, b) => a - b),
  );
  assert.deepEqual(
    places.map((place) => place.number),
    NUMBERS,
  );
  assert.deepEqual(NUMBERS.slice(-3), [12, 14, 15]);
});
