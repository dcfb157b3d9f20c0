import assert from "node:assert/strict";
import { test } from "node:test";

import { brief, formatChips, parseChips } from "../../static/js/chips.js";

test("amounts are written exactly", () => {
  const written = [0, 5, 950, 100000, 123456789, -2375].map((amount) => formatChips(amount));
  assert.deepEqual(written, ["0", "0.05", "9.50", "1,000", "1,234,567.89", "−23.75"]);
  assert.equal(formatChips(1900, { signed: true }), "+19");
  assert.equal(formatChips(0, { signed: true }), "0");
});

test("a brief amount never rounds up", () => {
  const written = [950, 25000, 199900, 1299900, -250000000].map(brief);
  assert.deepEqual(written, ["9.5", "250", "1.9K", "12K", "2.5M"]);
});

test("an amount is read however it is grouped", () => {
  for (const text of ["1000", " 1,000 ", "1 000", "1\u202f000", "1'000"]) {
    assert.equal(parseChips(text), 100000, text);
  }
});

test("what might mean something else is not read", () => {
  for (const text of ["", "1,5", "1.000", "-5", "1e3", "ten"]) {
    assert.equal(parseChips(text), null, text);
  }
});
