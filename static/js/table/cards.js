// The cards' journey: out of the shoe, by the paddle to whoever squeezes, and up in the middle.

import { cardElement } from "../deck/card.js";
import { clone, find } from "../dom.js";
import { at, put, travel } from "./motion.js";

/** @import {DealtCard, View} from "protocol" */
/** @import {Layout, Point} from "./layout.js" */
/** @typedef {Map<string, {element: HTMLElement, drawn: string}>} Dealt By coup and card. */

const table = find(document, ".table");
const LARGE_INDEX_BELOW = 72;

// How a hand can lie, in card widths: the room it takes, and each card's middle within that.
const TWO = { width: 2.1, height: 1.4, x: [-0.53, 0.53], y: [0, 0] };
const IN_A_ROW = { width: 3.55, height: 1.4, x: [-1.26, -0.2, 1.06], y: [0, 0, 0] };
const THIRD_BELOW = { width: 2.1, height: 2.46, x: [-0.53, 0.53, 0], y: [-0.53, -0.53, 0.73] };

/** The way that gives the largest cards, and their width. @param {Layout} layout @param {(typeof TWO)[]} ways */
function largest({ hands: { player: box } }, ways) {
  return ways
    .map((way) => ({
      ...way,
      card: Math.min(box.width / way.width, box.height / way.height) * 0.97,
    }))
    .sort((a, b) => b.card - a.card)[0];
}

/** @param {View} view @param {Layout} layout @returns {Point} */
const shoePoint = ({ coup }, { places, bank, shoe }) =>
  places.get(coup.holder)?.shoe ?? { x: bank.x, y: bank.y - bank.height / 2 + shoe * 0.2 };

/** The shoe goes round by way of everyone between its two holders. @type {import("./felt.js").Layer} */
function showShoe(view, before, layout) {
  const [from, to] = [before, view].map((v) => v && layout.places.get(v.coup.holder));
  const ring = [...layout.places.values(), ...layout.places.values()];
  const start = from ? ring.indexOf(from) : 0;
  const passed = from && to ? ring.slice(start + 1, ring.indexOf(to, start)) : [];
  const via = before && passed.map((place) => at(place.shoe));
  put(find(table, ".shoe"), at(shoePoint(view, layout)), via);
}

/** @param {number} angle @param {number} width @param {Layout} layout */
const lying = (angle, width, layout) =>
  `rotate(${angle}deg) scale(${(width / largest(layout, [TWO]).card).toFixed(3)})`;

/** Who has a card in front of them, if anyone. @param {DealtCard} card @param {View} view @param {Layout} layout */
function holderOf({ face, hand }, { coup }, { places }) {
  const turning = coup.step === "turn" && coup.hand === hand;
  return face || turning ? undefined : places.get(coup.squeezers[hand]);
}

/** Where a card lies now. A third card lies sideways. @param {DealtCard} card @param {View} view @param {Layout} layout */
function restOf(card, view, layout) {
  const { cards } = view.coup;
  const hand = cards.filter((other) => other.hand === card.hand);
  const nth = hand.indexOf(card);
  const place = holderOf(card, view, layout);
  if (place) {
    const held = cards.filter((other) => holderOf(other, view, layout) === place);
    const fanned = held.indexOf(card) - (held.length - 1) / 2;
    const point = { x: place.cards.x + fanned * layout.shoe * 0.16, y: place.cards.y };
    return at(point, lying(nth === 2 ? 90 : fanned * 14, layout.shoe * 0.55, layout));
  }
  // Both hands' cards stay one size.
  const way = largest(layout, cards.length > 4 ? [IN_A_ROW, THIRD_BELOW] : [TWO]);
  const { x, y } = hand.length > 2 ? way : TWO;
  const box = layout.hands[card.hand];
  const point = { x: box.x + x[nth] * way.card, y: box.y + y[nth] * way.card };
  return at(point, lying(nth === 2 ? 90 : 0, way.card, layout));
}

/** The paddle reaches from the croupier to each point in turn. @param {Point[]} points @param {Layout} layout */
function reach(points, { bank }) {
  const frames = points.map((point, index) => {
    const angle = Math.atan2(bank.x - point.x, point.y - bank.y + 1);
    return { transform: at(point, `rotate(${angle}rad)`), opacity: index ? 1 : 0.4 };
  });
  travel(find(table, ".paddle"), [...frames, { ...frames[1], opacity: 0 }], 3);
}

/** @type {(dealt: Dealt, card: DealtCard, view: View, before: View | undefined, layout: Layout) => void} */
function showCard(dealt, card, view, before, layout) {
  const key = `${view.coup.id}:${card.card}`;
  const isNew = !dealt.has(key);
  const slot = dealt.get(key) ?? { element: clone("dealt-card"), drawn: "" };
  dealt.set(key, slot);
  if (isNew) find(table, `.cards[data-side=${card.hand}]`).append(slot.element);

  const width = largest(layout, [TWO]).card;
  const small = width < LARGE_INDEX_BELOW;
  const drawn = `${card.face} ${small}`;
  slot.element.style.setProperty("--card", `${width.toFixed(1)}px`);
  if (drawn !== slot.drawn) slot.element.replaceChildren(cardElement(card.face, { small }));
  slot.drawn = drawn;

  const rest = restOf(card, view, layout);
  if (!before || !isNew) return put(slot.element, rest, before && []);
  // A card for anyone but the shoe's holder is carried over by the paddle.
  const place = holderOf(card, view, layout);
  const carried = place !== layout.places.get(view.coup.holder) && place;
  const stops = [shoePoint(view, layout), ...(carried ? [layout.bank] : [])];
  const size = lying(0, layout.shoe * 0.55, layout);
  put(
    slot.element,
    rest,
    stops.map((stop) => at(stop, size)),
  );
  if (carried) reach([...stops, carried.cards], layout);
}

/** Cards of an earlier coup go to the croupier. @type {(dealt: Dealt, view: View, layout: Layout, moving: boolean) => void} */
function clearAway(dealt, view, layout, moving) {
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

/** @param {View} view */
function showBurn({ coup, score }) {
  const burn = find(table, ".burn");
  const face = (coup.step === "betting" && !score.coups.length && score.shoe.burn) || "";
  burn.hidden = !face;
  if (!face || burn.dataset.face === face) return;
  burn.dataset.face = face;
  find(burn, "span").replaceChildren(cardElement(face, { small: true }));
}

/** @returns {import("./felt.js").Layer} */
export function createCards() {
  /** @type {Dealt} */
  const dealt = new Map();
  return (view, before, layout) => {
    showShoe(view, before, layout);
    clearAway(dealt, view, layout, Boolean(before));
    for (const card of view.coup.cards) showCard(dealt, card, view, before, layout);
    showBurn(view);
  };
}
