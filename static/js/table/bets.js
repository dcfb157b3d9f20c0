// The spots, the chip rack, Undo, Clear, Repeat and Double, and the count of your chips.

import { brief, formatChips } from "../chips.js";
import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { send } from "./commands.js";
import { onView } from "./socket.js";
import { travel } from "./motion.js";
import { refused, toast } from "./shell.js";
import { createSlip, rackFor } from "./slip.js";
import { can, isBroke, myBets, mySeat, sum } from "./view.js";

/** @import {Bets, View} from "protocol" */

const ON_THE_FELT = ["player_pair", "banker_pair", "player", "tie", "banker"];
const felt = find(document, ".spots");
const drawer = find(document, ".side-spots");
const more = find(felt, ".more");
const rack = find(document, ".rack");

/**
 * @typedef {object} State
 * @property {View} view
 * @property {ReturnType<typeof createSlip>} slip
 * @property {Map<string, HTMLElement>} spots
 * @property {number[]} [chips] What is in the rack.
 * @property {Bets} played The last bets that were played, for Repeat.
 */

const chosenChip = () => Number(find(rack, ":checked", HTMLInputElement).value);

/** @type {Record<string, {open: (state: State) => boolean, use: (state: State) => Promise<void>}>} */
const TOOLS = {
  undo: { open: ({ slip }) => slip.canUndo(), use: ({ slip }) => slip.undo() },
  clear: { open: ({ slip }) => sum(slip.bets()) > 0, use: ({ slip }) => slip.set({}) },
  double: { open: ({ slip }) => sum(slip.bets()) > 0, use: ({ slip }) => slip.double() },
  repeat: {
    open: ({ slip, played }) => sum(played) > 0 && !sum(slip.bets()),
    use: ({ slip, played, spots }) =>
      slip.set(Object.fromEntries(Object.entries(played).filter(([wager]) => spots.has(wager)))),
  },
};

/** @param {View} view */
function whyClosed(view) {
  if (!mySeat(view)?.number) return gettext("Sit down to bet.");
  return view.house.paused ? gettext("The table is paused.") : gettext("Betting is not open.");
}

/** @param {State} state @param {string} wager @param {HTMLElement} spot */
function bet({ view, slip }, wager, spot) {
  if (!can(view, "bets")) return toast(whyClosed(view), "refusal");
  const [from, to] = [find(rack, ":checked"), spot].map((e) => e.getBoundingClientRect());
  slip.add(wager, chosenChip()).catch(refused);
  const start = `translate(${from.x - to.x - to.width / 4}px, ${from.y - to.y - to.height / 2}px) scale(1.3)`;
  travel(find(spot, ".chip"), [{ transform: start }, { transform: "none" }], 0.4);
}

/** @param {State} state */
function laySpots(state) {
  const { view, spots } = state;
  const wagers = view.house.spots.map((spot) => spot.wager);
  if (wagers.join() === [...spots.keys()].join()) return;
  for (const spot of spots.values()) spot.remove();
  spots.clear();
  for (const wager of wagers) {
    const spot = clone("spot");
    spot.dataset.wager = wager;
    spot.dataset.side = /^(player|banker|tie)/.exec(wager)?.[0] ?? "side";
    spot.addEventListener("click", () => bet(state, wager, spot));
    spots.set(wager, drawer.appendChild(spot));
  }
  felt.append(...ON_THE_FELT.flatMap((wager) => spots.get(wager) ?? []));
  felt.insertBefore(more, spots.get("banker_pair") ?? spots.get("player") ?? null);
  more.hidden = !drawer.children.length;
}

/** @param {State} state */
function fillRack(state) {
  const limits = state.view.house.spots;
  const next = rackFor(
    Math.min(...limits.map((s) => s.min)),
    Math.max(...limits.map((s) => s.max)),
  );
  if (next.join() === state.chips?.join()) return;
  state.chips = next;
  const labels = next.map((amount, index) => {
    const label = clone("rack-chip");
    const input = find(label, "input", HTMLInputElement);
    Object.assign(input, {
      value: amount,
      checked: !index,
      ariaLabel: gettext("{amount} chip", { amount: formatChips(amount) }),
    });
    Object.assign(find(label, ".chip").dataset, { clay: index, amount: brief(amount) });
    return label;
  });
  rack.replaceChildren(...labels);
}

/** @param {State} state */
function show(state) {
  const { view, slip, spots, chips = [] } = state;
  const bets = slip.bets();
  const nets = view.coup.nets?.[String(view.you.seat)];
  const closed = String(!can(view, "bets") || isBroke(view));
  let inDrawer = 0;
  for (const { wager, label, pays } of view.house.spots) {
    const spot = spots.get(wager);
    if (!spot) continue;
    const [stake, net] = [bets[wager] ?? 0, nets?.[wager]];
    const result = net === undefined ? "" : net ? formatChips(net, { signed: true }) : gettext("Returned");
    const name = [
      gettext("{wager}, pays {price}", { wager: label, price: pays }),
      stake && gettext("your bet {amount}", { amount: formatChips(stake) }),
      result,
    ];
    setAttribute(spot, "aria-label", name.filter(Boolean).join(gettext(", ")));
    setAttribute(spot, "aria-disabled", closed);
    setAttribute(spot, "data-staked", stake > 0);
    setAttribute(spot, "data-outcome", view.coup.winner === wager || (net ?? 0) > 0 ? "won" : null);
    setText(find(spot, ".label"), label);
    setText(find(spot, ".pays"), pays);
    setText(find(spot, ".amount"), result || (stake ? formatChips(stake) : ""));
    const clay = Math.max(0, chips.filter((chip) => chip <= stake).length - 1);
    setAttribute(find(spot, ".chip"), "data-clay", String(clay));
    if (!ON_THE_FELT.includes(wager)) inDrawer += net ?? stake;
  }
  setText(find(more, ".amount"), inDrawer ? formatChips(inDrawer, { signed: Boolean(nets) }) : "");
  for (const button of findAll(document, "[data-tool]")) {
    const open = can(view, "bets") && TOOLS[button.dataset.tool ?? ""].open(state);
    setAttribute(button, "aria-disabled", String(!open));
  }
  const seat = mySeat(view);
  const purse = find(document, ".purse");
  purse.hidden = !seat?.bought_in;
  // At the result the stakes have been settled; until then they are still counted in `chips`.
  setText(
    find(purse, "output"),
    formatChips((seat?.chips ?? 0) - (view.coup.nets ? 0 : sum(bets))),
  );
}

export function startBets() {
  const slip = createSlip(
    (bets) => send({ type: "bets", coup: state.view.coup.id, bets }),
    () => show(state),
  );
  // Nothing can be pressed until the first view has come.
  const state = /** @type {State} */ ({ slip, spots: new Map(), played: {} });

  for (const button of findAll(document, "[data-tool]")) {
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") === "true") return;
      TOOLS[button.dataset.tool ?? ""].use(state).catch(refused);
    });
  }
  // People who have never played tap the hand that they fancy, so that places the bet too.
  for (const box of findAll(document, ".hand")) {
    box.addEventListener("click", () => {
      const spot = state.spots.get(box.dataset.side ?? "");
      if (spot && can(state.view, "bets")) spot.click();
    });
  }
  onView((view, before) => {
    state.view = view;
    if (view.coup.step !== "betting" || view.coup.id !== before?.coup.id) slip.close();
    if (view.coup.step !== "betting" && sum(myBets(view))) state.played = myBets(view);
    slip.agree(myBets(view), mySeat(view)?.chips);
    laySpots(state);
    fillRack(state);
    show(state);
  });
}
