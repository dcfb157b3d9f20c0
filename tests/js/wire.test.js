import assert from "node:assert/strict";
import { test } from "node:test";

import { createSender, fromWire, toWire } from "../../static/js/squeeze/wire.js";

const bentTo = (x) => ({ grip: [0, 700], pull: [x, 700] });

/** A sender on a clock that the test moves. */
function senderFor(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  t.mock.method(performance, "now", Date.now);
  const sent = [];
  const wait = (ms) => Array.from({ length: ms }, () => t.mock.timers.tick(1));
  return { sent, wait, ...createSender(({ pull }) => sent.push(pull[0])) };
}

test("a pose crosses the wire in thousandths and comes out the same", () => {
  const pose = { turn: 1, grip: [1, 1.4], drag: [-0.25, -0.5] };
  assert.deepEqual(toWire(pose), { turn: 1, grip: [1000, 1400], pull: [750, 900] });
  assert.deepEqual(fromWire(toWire(pose)), pose);
});

test("the wildest bend that the server passes on stays on the card", () => {
  const pose = fromWire({ turn: 0, grip: [-5000, -5000], pull: [5000, 5000] });
  assert.deepEqual(pose, { turn: 0, grip: [0, 0], drag: [1, 1.4] });
});

test("a fast finger sends twenty bends a second, ending with the newest", (t) => {
  const { send, sent, wait } = senderFor(t);
  for (let x = 1; x <= 125; x++) {
    send(bentTo(x));
    wait(8);
  }
  assert.equal(sent.length, 21);
  assert.equal(sent.at(-1), 125);
});

test("a held card is sent again twice a second, and a flat one is not", (t) => {
  const { send, sent, wait } = senderFor(t);
  send(bentTo(300));
  wait(1000);
  send(bentTo(0));
  wait(2000);
  assert.deepEqual(sent, [300, 300, 300, 0]);
});

test("nothing is sent once the cards have gone back", (t) => {
  const { send, stop, sent, wait } = senderFor(t);
  send(bentTo(300));
  stop();
  wait(1000);
  assert.deepEqual(sent, [300]);
});
