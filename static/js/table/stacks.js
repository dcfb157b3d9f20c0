// Everyone's stakes, as stacks on the felt: put down, taken back, swept away and paid.

import { brief, formatChips } from "../chips.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { initialOf } from "../names.js";
import { areaOf } from "./felt.js";
import { PAYOUT, at, playBetween, put, travel } from "./motion.js";
import { betsOf } from "./news.js";
import { arrange, pileOf } from "./piles.js";
import { rackOf } from "./slip.js";
import { isMe } from "./view.js";

/** @import {Seat, View} from "protocol" */
/** @import {Layout, Point} from "./layout.js" */
/** @typedef {keyof Layout["areas"]} Area */
/** @typedef {{seat: Seat, area: Area, amount: number, net: number | undefined}} Stake */
/** @typedef {{element: HTMLElement, id: number, shown?: string}} Stack */

const layer = find(document, ".stacks");
const SLIDE = 500;

/** Each person's chips on one area, in the order of their seats. @param {View} view @param {Area} area @returns {Stake[]} */
function stakesOn(view, area) {
  const onArea = (/** @type {Record<string, number>} */ amounts) =>
    Object.entries(amounts).reduce((all, [wager, n]) => all + (areaOf(wager) === area ? n : 0), 0);
  return view.seats
    .map((seat) => {
      const nets = view.coup.nets?.[seat.id];
      return { seat, area, amount: onArea(betsOf(view, seat.id)), net: nets && onArea(nets) };
    })
    .filter(({ amount }) => amount)
    .sort((a, b) => Number(a.seat.number) - Number(b.seat.number));
}

/** @param {HTMLElement} element @param {number} amount @param {number[]} rack */
function drawPile(element, amount, rack) {
  const { chips, edge } = pileOf(amount, rack);
  element.style.setProperty("--edge", edge.toFixed(3));
  element.replaceChildren(
    ...chips.map((chip) => {
      const disc = document.createElement("i");
      if (rack.includes(chip)) disc.dataset.clay = String(rack.indexOf(chip));
      return disc;
    }),
  );
}

/** @param {HTMLElement} element @param {Stake} stake @param {string} label @param {number[]} rack */
function fill(element, { seat, area, amount, net }, label, rack) {
  const outcome = net === undefined ? null : net > 0 ? "won" : net < 0 ? "lost" : "even";
  Object.assign(element.dataset, { on: area, colour: seat.colour, label });
  setAttribute(element, "data-outcome", outcome);
  setText(find(element, ".owner"), label === "name" ? seat.name : (initialOf(seat.name) ?? ""));
  setText(find(element, ".sum"), label === "name" ? formatChips(amount) : brief(amount));
  drawPile(find(element, ".staked"), amount, rack);
  drawPile(find(element, ".winnings"), Math.max(0, net ?? 0), rack);
}

/** @param {Point} point */
const gone = (point) => ({ transform: at(point, "scale(0.6)"), opacity: 0 });

/**
 * Losing stacks are swept first. Then winnings are cut beside each stake, and both go home.
 * @type {(element: HTMLElement, net: number, from: Point, home: Point, bank: Point, delay: number) => void}
 */
function settle(element, net, from, home, bank, delay) {
  const [start, end] = net < 0 ? [PAYOUT.sweep + delay, bank] : [PAYOUT.home + delay, home];
  const leaving = [
    { transform: at(from, "scale(1)"), opacity: 1 },
    { opacity: 1, offset: 0.8 },
    gone(end),
  ];
  playBetween(element, leaving, start, start + SLIDE);
  if (net <= 0) return;
  const fromBank = `translate(${bank.x - from.x}px, ${bank.y - from.y}px)`;
  const arriving = [
    { transform: fromBank, opacity: 0 },
    { opacity: 1, offset: 0.15 },
    { transform: "none", opacity: 1 },
  ];
  playBetween(find(element, ".winnings"), arriving, PAYOUT.pay + delay, PAYOUT.pay + delay + SLIDE);
}

/** Where every stake stands. @param {View} view @param {Layout} layout @param {number[]} rack */
function standAll(view, { areas, heading, text }, rack) {
  const groups = Object.entries(areas).flatMap(([area, box]) => {
    const stakes = stakesOn(view, /** @type {Area} */ (area));
    if (!stakes.length) return [];
    const isHand = area === "player" || area === "banker";
    const [above, below] = isHand ? [heading, text * 0.3] : [0, text * 1.15];
    const room = {
      x: box.x,
      y: box.y + (above - below) / 2,
      width: box.width * 0.94,
      height: box.height - above - below,
    };
    const tallest = Math.max(...stakes.map(({ amount }) => pileOf(amount, rack).height));
    return [{ stakes, isHand, ...arrange(room, stakes.length, tallest, text) }];
  });
  // Heights can be compared only if the chips are of one size.
  const chip = Math.min(...groups.map((group) => (group.isHand ? group.chip : Infinity)));
  return groups.flatMap(({ stakes, label, feet, pitch, ...group }) =>
    stakes.map((stake, n) => ({
      stake,
      label,
      pitch,
      foot: feet[n],
      chip: Math.min(chip, group.chip),
    })),
  );
}

/** @returns {import("./felt.js").Layer} */
export function createStacks() {
  /** @type {Map<string, Stack>} By coup, area and seat. */
  const stacks = new Map();
  return (view, before, layout) => {
    const rack = rackOf(view);
    const homeOf = (/** @type {number} */ id) => layout.places.get(id) ?? layout.bank;
    const unused = new Map(stacks);
    standAll(view, layout, rack).forEach(({ stake, label, pitch, foot, chip }, index, all) => {
      const { seat, area, amount, net } = stake;
      const key = [view.coup.id, area, seat.id].join();
      const stack = stacks.get(key) ?? { element: layer.appendChild(clone("stack")), id: seat.id };
      const { element } = stack;
      stacks.set(key, stack);
      unused.delete(key);
      put(element, at(foot), before && (stack.shown ? [] : [at(homeOf(seat.id))]));
      const shown = JSON.stringify([
        seat.name,
        seat.colour,
        amount,
        net,
        label,
        chip,
        pitch,
        index,
      ]);
      if (shown === stack.shown) return;
      stack.shown = shown;
      element.style.setProperty("--chip", `${chip.toFixed(1)}px`);
      element.style.setProperty("--room", `${pitch.toFixed(1)}px`);
      element.style.zIndex = String(Math.round(foot.y));
      setAttribute(element, "data-you", isMe(view, seat.id));
      fill(element, stake, label, rack);
      if (net === undefined || !before || before.coup.nets) return;
      settle(element, net, foot, homeOf(seat.id), layout.bank, (200 * index) / all.length);
    });
    for (const [key, { element, id }] of unused) {
      stacks.delete(key);
      const takenBack = before?.coup.id === view.coup.id && travel(element, [gone(homeOf(id))]);
      if (takenBack) takenBack.onfinish = () => element.remove();
      else element.remove();
    }
  };
}
