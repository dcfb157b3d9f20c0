import assert from "node:assert/strict";
import { test } from "node:test";

import { layOut } from "../../static/js/table/layout.js";

const people = (count) => Array.from({ length: count }, (_, n) => n + 1);
const gap = (a, b) =>
  Math.max(
    Math.abs(a.x - b.x) - (a.width + b.width) / 2,
    Math.abs(a.y - b.y) - (a.height + b.height) / 2,
  );
const seatsOf = ({ places, seat }) => [...places.values()].map((place) => ({ ...place, ...seat }));

function* sizes() {
  for (let width = 320; width <= 2400; width += 97) {
    for (let height = 240; height <= 1300; height += 83) {
      if (width / height < 3.2 && height / width < 1.8) yield [width, height];
    }
  }
}

test("any number of seats, the hands and the areas fit a table of any shape", () => {
  for (const [width, height] of sizes()) {
    for (const count of [0, 1, 2, 3, 7, 8, 11, 13, 14]) {
      const layout = layOut(width, height, people(count));
      const where = `${count} at ${width} x ${height}`;
      const boxes = [
        seatsOf(layout),
        Object.values(layout.hands),
        Object.values(layout.areas),
      ].flat();
      assert.equal(boxes.length, count + 7, where);
      boxes.forEach((box, index) => {
        assert.ok(box.width > 35 && box.height > 25, where);
        assert.ok(Math.abs(box.x - width / 2) + box.width / 2 <= width / 2, where);
        assert.ok(Math.abs(box.y - height / 2) + box.height / 2 <= height / 2, where);
        assert.ok(
          boxes.slice(index + 1).every((other) => gap(box, other) >= 0),
          where,
        );
      });
    }
  }
});

test("seats go counter-clockwise from the bottom, with even gaps", () => {
  for (const count of people(14).slice(1)) {
    const seats = seatsOf(layOut(1000, 600, people(count)));
    const turns = seats.map(
      ({ x, y }) => (Math.atan2(x - 500, y - 300) + 2 * Math.PI) % (2 * Math.PI),
    );
    assert.equal(turns[0], 0);
    assert.deepEqual(
      turns,
      turns.toSorted((a, b) => a - b),
    );
    const gaps = seats.map((seat, n) => gap(seat, seats[(n + 1) % count]));
    assert.ok(Math.max(...gaps) < 1.25 * Math.min(...gaps), `${count}: ${gaps}`);
  }
});

test("someone sitting down moves no hand from under a finger", () => {
  const [few, many] = [2, 14].map((count) => layOut(360, 285, people(count)).areas);
  for (const hand of ["player", "banker"]) {
    assert.deepEqual([many[hand].y, many[hand].height], [few[hand].y, few[hand].height]);
    assert.equal(many[hand].x < 180, few[hand].x < 180);
  }
});
