import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CORNERS,
  foldOf,
  liftedShare,
  outlines,
  pastCrease,
  project,
  rolledOver,
  thumbAt,
} from "../../static/js/squeeze/fold.js";
import { HEIGHT, give, inward, minus, plus } from "../../static/js/squeeze/grip.js";

const LEFT = [0, 0.7];
const EDGES = [LEFT, [1, 0.3], [0.5, 0], [0.8, HEIGHT]];
/** The middle of each index, seen through the back of the card, and the corner that it is in. */
const INDICES = [
  [
    [0.926, 0.145],
    [1, 0],
  ],
  [
    [0.074, HEIGHT - 0.145],
    [0, HEIGHT],
  ],
];

const distance = (a, b) => Math.hypot(...minus(a, b));
const assertNear = (a, b, slack = 1e-4) => assert.ok(distance(a, b) < slack, `${a} is not ${b}`);

/** Positive for a clockwise outline. */
const area = (points) =>
  points.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);

/** Every edge and corner, pulled to every depth, straight and askew. */
function* bends() {
  for (const grip of [...EDGES, ...CORNERS]) {
    for (let depth = 0.05; depth < 0.9; depth += 0.07) {
      for (const wobble of [
        [0, 0],
        [0.3, -0.2],
        [-0.4, 0.5],
      ]) {
        const drag = give(grip, plus([0, 0], plus(inward(grip), wobble), depth));
        yield { grip, drag, fold: foldOf(grip, drag) };
      }
    }
  }
}

test("the gripped point stays under the finger", () => {
  for (const { grip, drag, fold } of bends()) assertNear(project(fold, grip), plus(grip, drag));
});

test("a card that is not pulled lies where it was and shows no face", () => {
  for (const grip of [...EDGES, ...CORNERS]) {
    const fold = foldOf(grip, [0, 0]);
    assertNear(project(fold, [0.3, 0.9]), [0.3, 0.9]);
    assert.ok(area(outlines(fold).face) < 1e-4);
  }
});

test("the back and the face share the whole card between them", () => {
  const whole = area(outlines(foldOf(LEFT, [0, 0])).back);
  for (const { fold } of bends()) {
    const { back, face } = outlines(fold);
    assert.ok(Math.abs(area(back) + area(face) - whole) < 1e-4);
  }
});

test("the lifted part is turned over, and the rest is not", () => {
  for (const { fold } of bends()) {
    const { back, face } = outlines(fold);
    assert.ok(area(back.map((point) => project(fold, point))) >= 0);
    assert.ok(area(face.map((point) => project(fold, point))) <= 0);
  }
});

test("the card curves without a kink, and never stretches", () => {
  const { ribs } = foldOf(LEFT, [0.4, 0]);
  ribs.slice(1).forEach((rib, i) => {
    const last = ribs[i];
    const chord = Math.hypot(rib.out - last.out, rib.height - last.height);
    assert.ok(Math.abs(chord - (rib.length - last.length)) < 1e-9);
    assert.ok(rib.angle >= last.angle && rib.angle - last.angle < 0.25);
    assert.ok(rib.height > last.height);
  });
});

test("the middle is passed just after the finger crosses it, from either edge", () => {
  for (const [grip, across] of [
    [LEFT, [1, 0]],
    [
      [0.5, HEIGHT],
      [0, -HEIGHT],
    ],
  ]) {
    assert.ok(liftedShare(foldOf(grip, plus([0, 0], across, 0.5))) < 0.5);
    assert.ok(liftedShare(foldOf(grip, plus([0, 0], across, 0.58))) > 0.5);
  }
});

test("short of the middle, a long edge shows the side pips whole and no centre pip", () => {
  const fold = foldOf(LEFT, [0.52, 0]);
  const shows = (x) => pastCrease(fold, [x, 0.7]) > fold.crest.length;
  assert.ok(shows(0.34));
  assert.ok(!shows(0.412));
});

test("a thumb is on every index that has come over the crest", () => {
  let covered = 0;
  for (const { fold } of bends()) {
    for (const [index, corner] of INDICES) {
      if (pastCrease(fold, index) < fold.crest.length) continue;
      const { tip, presence } = thumbAt(fold, corner);
      assert.equal(presence, 1);
      assert.ok(distance(tip, project(fold, index)) < 0.07);
      covered++;
    }
  }
  assert.ok(covered > 100);
});

test("a card rolls on from where it was held, and ends face up in its own place", () => {
  for (const { fold } of bends()) {
    assertNear(project(rolledOver(fold, 0), [0.2, 0.3]), project(fold, [0.2, 0.3]));
    const over = rolledOver(fold, 1);
    const image = over.toward[0] ? [0.8, 0.3] : [0.2, HEIGHT - 0.3];
    assertNear(project(over, [0.2, 0.3]), image, 0.03);
  }
});
