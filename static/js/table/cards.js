// The cards' journey: out of the shoe, by the paddle to whoever squeezes, and up in the middle.

import { cardElement } from "../deck/card.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { at, put, travel } from "./motion.js";
import { HANDS, isMe, nameOf, seatOf, squeezerOf } from "./view.js";

/** @import {DealtCard, Hand, View} from "protocol" */
/** @import {Layout, Point} from "./layout.js" */

const table = find(document, ".table");
const shoe = find(table, ".shoe");
const paddle = find(table, ".paddle");
const burn = find(table, ".burn");
const LARGE_INDEX_BELOW = 72;

/** @type {Map<string, {element: HTMLElement, drawn: string}>} By coup and card. */
const dealt = new Map();

/** @param {View} view @param {Layout} layout @param {number | null} id */
const placeOf = (view, layout, id) =>
  layout.places.find(({ number }) => number === seatOf(view, id)?.number);

/** @param {View} view @param {Layout} layout @returns {Point} */
const shoePoint = (view, layout) =>
  placeOf(view, layout, view.coup.holder)?.shoe ?? {
    x: layout.bank.x + layout.shoe * 2.1,
    y: layout.bank.y,
  };

/** @param {View} view @param {View | undefined} before @param {Layout} layout */
function showShoe(view, before, layout) {
  const [from, to] = [before, view].map((v) => v && placeOf(v, layout, v.coup.holder));
  const ring = [...layout.places, ...layout.places];
  const start = from ? ring.indexOf(from) : 0;
  const passed = from && to ? ring.slice(start + 1, ring.indexOf(to, start)) : [];
  put(shoe, at(shoePoint(view, layout)), before && passed.map((place) => at(place.shoe)));
}

/** Where a card lies now. @param {DealtCard} card @param {View} view @param {Layout} layout */
function restOf(card, view, layout) {
  const { step, hand, holder, cards } = view.coup;
  const mine = cards.filter((other) => other.hand === card.hand);
  const squeezer = squeezerOf(view, card.hand);
  const place = placeOf(view, layout, squeezer);
  if (place && !card.face && !(step === "turn" && hand === card.hand)) {
    const nth = mine.indexOf(card) % 2;
    const { x, y } = squeezer === holder ? place[card.hand] : place.shoe;
    const point = { x: x + (nth - 0.5) * layout.shoe * 0.2, y };
    const size = (layout.shoe * 0.6) / layout.card;
    return { held: true, transform: at(point, `rotate(${nth * 14 - 7}deg) scale(${size})`) };
  }
  const box = layout.hands[card.hand];
  const nth = mine.indexOf(card) - (Math.max(2, mine.length) - 1) / 2;
  const point = { x: box.x + layout.shift.x + nth * layout.card * 1.05, y: box.y + layout.shift.y };
  return { held: false, transform: at(point, "rotate(0deg) scale(1)") };
}

/** The paddle reaches from the croupier to each point in turn. @param {Point[]} points @param {Layout} layout */
function reach(points, { bank }) {
  const frames = points.map((point, index) => {
    const angle = Math.atan2(bank.x - point.x, point.y - bank.y + 1);
    return { transform: at(point, `rotate(${angle}rad)`), opacity: index ? 1 : 0.4 };
  });
  travel(paddle, [...frames, { ...frames[1], opacity: 0 }], 3);
}

/** @param {DealtCard} card @param {View} view @param {View | undefined} before @param {Layout} layout */
function showCard(card, view, before, layout) {
  const key = `${view.coup.id}:${card.card}`;
  const isNew = !dealt.has(key);
  const slot = dealt.get(key) ?? { element: clone("dealt-card"), drawn: "" };
  dealt.set(key, slot);
  if (isNew) find(table, `.cards[data-side=${card.hand}]`).append(slot.element);

  const small = layout.card < LARGE_INDEX_BELOW;
  const drawn = `${card.face} ${small}`;
  if (drawn !== slot.drawn) {
    const face = cardElement(card.face, { small });
    slot.element.replaceChildren(face);
    slot.drawn = drawn;
    if (before && card.face) travel(face, [{ transform: "scaleX(0)" }, { transform: "none" }], 0.6);
  }

  const { held, transform } = restOf(card, view, layout);
  if (!before || !isNew) return put(slot.element, transform, before && []);
  const size = `rotate(0deg) scale(${(layout.shoe * 0.6) / layout.card})`;
  const bettor = held && card.hand === "player" && placeOf(view, layout, view.coup.bettor);
  const middle = { x: layout.bank.x, y: layout.bank.y + layout.shoe * 1.4 };
  const stops = [shoePoint(view, layout), ...(bettor ? [middle] : [])];
  put(
    slot.element,
    transform,
    stops.map((stop) => at(stop, size)),
  );
  if (bettor) reach([...stops, bettor.shoe], layout);
}

/** Cards of an earlier coup go to the croupier. @param {View} view @param {Layout} layout @param {boolean} moving */
function clearAway(view, layout, moving) {
  for (const [key, { element }] of dealt) {
    if (key.startsWith(`${view.coup.id}:`)) continue;
    dealt.delete(key);
    element.ariaHidden = "true";
    const away = { transform: at(layout.bank, "rotate(0deg) scale(0.2)"), opacity: 0 };
    const journey = moving && travel(element, [away]);
    if (journey) journey.onfinish = () => element.remove();
    else element.remove();
  }
}

/** What an empty box says of its hand. @param {View} view @param {Hand} hand */
function noteOn(view, hand) {
  const { step, cards } = view.coup;
  const id = squeezerOf(view, hand);
  const name = isMe(view, id) ? gettext("You") : id && nameOf(view, id);
  if (step === "betting" || step === "cut") {
    if (hand === "banker")
      return name
        ? [name, isMe(view, id) ? gettext("hold the shoe") : gettext("holds the shoe")]
        : ["", gettext("The croupier deals")];
    return name ? [name, gettext("will squeeze")] : ["", gettext("The largest Player bet squeezes")];
  }
  const shown = cards.some((card) => card.hand === hand && card.face);
  return name && !shown && !view.house.closed ? [name, gettext("will squeeze")] : ["", ""];
}

/** @param {View} view @param {Hand} hand */
function showHand(view, hand) {
  const { totals, winner, step } = view.coup;
  const box = find(table, `.hand[data-side=${hand}]`);
  const [who, what] = noteOn(view, hand);
  setText(find(box, ".total"), String(totals[hand] ?? ""));
  setText(find(box, ".who"), who);
  setText(find(box, ".what"), what);
  const outcome = winner && (winner === hand ? "won" : winner === "tie" ? "even" : "lost");
  setAttribute(box, "data-outcome", step === "result" && outcome);
}

/** @type {import("./felt.js").Layer} */
export function showCards(view, before, layout) {
  showShoe(view, before, layout);
  clearAway(view, layout, Boolean(before));
  for (const card of view.coup.cards) showCard(card, view, before, layout);
  for (const hand of HANDS) showHand(view, hand);

  const burnt =
    (view.coup.step === "betting" && !view.score.coups.length && view.score.shoe.burn) || "";
  burn.hidden = !burnt;
  if (burnt && burn.dataset.face !== burnt) {
    burn.dataset.face = burnt;
    find(burn, "span").replaceChildren(cardElement(burnt, { small: true }));
  }
}
