import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { fault, firstSight, witness } from "../../static/js/sheets/witness.js";

const load = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url)));
const BURNS = { "shoe.json": "TH", "shoe-last-coup.json": "KH" };

function viewOf(name, { coups = Infinity, cards = [], faces = {}, ...shoe } = {}) {
  const record = load(name);
  const finished = record.coups.slice(0, coups);
  return {
    score: { shoe: { ...record, burn: BURNS[name], ...shoe }, coups: finished },
    coup: { number: finished.length + 1, cards },
    you: { faces },
  };
}

function check(views, secret = load("shoe.json").secret) {
  const seen = firstSight(views[0]);
  for (const view of views) witness(seen, view);
  return fault(seen, secret);
}

const view = (changes) => viewOf("shoe.json", changes);

for (const name of Object.keys(BURNS)) {
  test(`${name} checks out, seen from before the cut`, async () => {
    const uncut = viewOf(name, { coups: 0, cut: null, salt: null, burn: null });
    assert.equal(await check([uncut, viewOf(name)], load(name).secret), null);
  });
}

test("the decks count from the cut", async () => {
  const { decks } = load("shoe.json");
  const other = decks === 8 ? 6 : 8;
  const uncut = view({ coups: 0, cut: null, salt: null, burn: null, decks: other });
  assert.equal(await check([uncut, view()]), null);
  assert.match(await check([view(), view({ decks: other })]), /changed/);
});

test("another secret is caught", async () => {
  assert.match(await check([view()], "0".repeat(64)), /does not match its commitment/);
});

test("another burn card is caught", async () => {
  assert.match(await check([view({ cut: 146 })]), /burn/);
});

test("a card that the shuffle did not give is caught", async () => {
  const dealt = view();
  dealt.score.coups[1].banker[0] = "7S";
  assert.equal(await check([dealt]), "card 6 was 7S, and should be 7D");
});

test("a card seen only in your own hand is checked too", async () => {
  const squeezing = (face) => view({ coups: 1, cards: [{ card: 1, face: null }], faces: { 1: face } });
  assert.equal(await check([squeezing("3C")]), null);
  assert.equal(await check([squeezing("9C")]), "card 5 was 9C, and should be 3C");
});

test("history that is rewritten to fit the secret is caught", async () => {
  const turned = view({ coups: 1, cards: [{ card: 1, face: "9C" }] });
  assert.match(await check([turned, view()]), /changed/);
  assert.match(await check([view({ coups: 0, salt: "0".repeat(32) }), view()]), /changed/);
});
