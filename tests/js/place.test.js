import assert from "node:assert/strict";
import { test } from "node:test";

import { describePlace } from "../../static/js/table/place.js";

/** Seat n has the nth net, in whole chips and best first. */
function said(you, ...nets) {
  const standings = nets.map((net, seat) => ({ seat, place: nets.indexOf(net) + 1, net: net * 100 }));
  const seats = nets.map((_, id) => ({ id, name: `P${id}` }));
  return describePlace({ house: { settings: {} }, standings, seats, you: { seat: you } }, "en").join(", ");
}

test("your place comes with your distance from the lead", () => {
  assert.equal(said(1, 1000, -310, -400), "2nd of 3, 1,310 behind the leader");
  assert.equal(said(0, 1000, -310, -400), "1st of 3, 1,310 ahead");
  assert.equal(said(1, 50, 50, 0), "1st of 3, sharing the lead");
});

test("places have English endings", () => {
  const nets = Array.from({ length: 14 }, (_, n) => -n);
  const places = [2, 3, 10, 11, 12].map((you) => said(you, ...nets).split(" ")[0]);
  assert.deepEqual(places, ["3rd", "4th", "11th", "12th", "13th"]);
});

test("nobody is first alone, or while all are level", () => {
  assert.equal(said(0, -25), "Standings, 25 down");
  assert.equal(said(0, 0, 0), "Standings, all level");
  assert.equal(said(null), "Standings, ");
});

test("a watcher is told who leads", () => {
  assert.equal(said(null, 40, 0), "P0 leads, 40 up");
  assert.equal(said(null, 40, 40, 0), "A shared lead, 40 up");
});
