// The spots, the chip rack, Undo, Clear, Repeat and Double, and the count of your chips.

import { CHIP, brief, formatChips } from "../chips.js";
import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { send } from "./commands.js";
import { onView } from "./socket.js";
import { travel } from "./motion.js";
import { refused, toast } from "./shell.js";
import { createSlip, rackOf } from "./slip.js";
import { can, isBroke, limitsOf, myBets, mySeat, sum, takesAllIn } from "./view.js";

/** @import {Bets, View} from "protocol" */

// The two rows of spots, from left to right.
const PAIRS = ["player_pair", "banker_pair"];
const MAINS = ["player", "tie", "banker"];
const ALL_IN = Infinity;
// Play now leaves out the tap that would choose a chip worth caring about.
const FIRST_CHIP = location.hash === "#play-now" ? 500 * CHIP : 0;
const felt = find(document, ".spots");
const drawer = find(document, ".side-spots");
const more = find(felt, ".more");
const rack = find(document, ".rack");

/**
 * @typedef {object} State
 * @property {View} view
 * @property {ReturnType<typeof createSlip>} slip
 * @property {string[]} [wagers] Those that have spots.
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
    use: ({ slip, played, wagers }) =>
      slip.set(Object.fromEntries(Object.entries(played).filter(([wager]) => wagers?.includes(wager)))),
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
  const most = view.house.spots.find((other) => other.wager === wager)?.max ?? 0;
  (chosenChip() === ALL_IN ? slip.addAll(wager, most) : slip.add(wager, chosenChip())).catch(refused);
  const start = `translate(${from.x - to.x - to.width / 4}px, ${from.y - to.y - to.height / 2}px) scale(1.3)`;
  travel(find(spot, ".chip"), [{ transform: start }, { transform: "none" }], 0.4);
}

/** @param {State} state */
function laySpots(state) {
  const wagers = state.view.house.spots.map((spot) => spot.wager);
  if (wagers.join() === state.wagers?.join()) return;
  state.wagers = wagers;
  /** @param {string} wager */
  const spotFor = (wager) => {
    const spot = clone("spot");
    spot.dataset.wager = wager;
    spot.dataset.side = /^(player|banker|tie)/.exec(wager)?.[0] ?? "side";
    spot.addEventListener("click", () => bet(state, wager, spot));
    return spot;
  };
  const [pairs, mains] = [PAIRS, MAINS].map((row) => row.filter((wager) => wagers.includes(wager)).map(spotFor));
  felt.replaceChildren(...pairs.slice(0, 1), more, ...pairs.slice(1), ...mains);
  // The pairs are in the drawer too, since only there is there room to say what they mean.
  const sideBets = wagers.filter((wager) => !MAINS.includes(wager));
  drawer.replaceChildren(...sideBets.map(spotFor));
  more.hidden = !sideBets.length;
  setText(find(more, ".label"), sideBets.length > pairs.length ? gettext("More bets") : gettext("What’s a pair?"));
}

/** @param {number} amount @param {number} clay */
function rackChip(amount, clay) {
  const label = clone("rack-chip");
  const [name, face] =
    amount === ALL_IN
      ? [gettext("All that you have"), gettext("All")]
      : [gettext("{amount} chip", { amount: formatChips(amount) }), brief(amount)];
  Object.assign(find(label, "input", HTMLInputElement), { value: amount, ariaLabel: name });
  Object.assign(find(label, ".chip").dataset, { clay, amount: face });
  return label;
}

/** The chosen chip stays so while it is a bet on a hand. All in lasts only for its coup. @param {State} state @param {boolean} newCoup */
function fillRack(state, newCoup) {
  const { view } = state;
  const next = [...rackOf(view), ...(takesAllIn(view) ? [ALL_IN] : [])];
  const wanted = state.chips ? chosenChip() : FIRST_CHIP;
  const lapsed = wanted === ALL_IN && newCoup;
  if (next.join() === state.chips?.join() && !lapsed) return;
  state.chips = next;
  rack.replaceChildren(...next.map(rackChip));
  const { min } = limitsOf(view);
  const keeps = next.includes(wanted) && wanted >= min && !lapsed;
  find(rack, `[value="${keeps ? wanted : min}"]`, HTMLInputElement).checked = true;
}

/** @param {State} state */
function showSpots({ view, slip, chips = [] }) {
  const bets = slip.bets();
  const nets = view.coup.nets?.[String(view.you.seat)];
  const closed = String(!can(view, "bets") || isBroke(view));
  let inDrawer = 0;
  for (const { wager, label, pays, when, min, max } of view.house.spots) {
    const [stake, net] = [bets[wager] ?? 0, nets?.[wager]];
    const result = net === undefined ? "" : net ? formatChips(net, { signed: true }) : gettext("Returned");
    const name = [
      gettext("{wager}, pays {price}", { wager: label, price: pays }),
      stake && gettext("your bet {amount}", { amount: formatChips(stake) }),
      result,
    ];
    const clay = Math.max(0, chips.filter((chip) => chip <= stake).length - 1);
    for (const spot of findAll(document, `.spot[data-wager=${wager}]`)) {
      setAttribute(spot, "aria-label", name.filter(Boolean).join(gettext(", ")));
      setAttribute(spot, "title", when);
      setAttribute(spot, "aria-disabled", closed);
      setAttribute(spot, "data-staked", stake > 0);
      setAttribute(spot, "data-outcome", view.coup.winner === wager || (net ?? 0) > 0 ? "won" : null);
      setText(find(spot, ".label"), label);
      setText(find(spot, ".when"), when);
      setText(find(spot, ".pays"), pays);
      setText(find(spot, ".amount"), result || (stake ? formatChips(stake) : ""));
      setAttribute(find(spot, ".chip"), "data-clay", String(clay));
    }
    if (MAINS.includes(wager)) continue;
    const limits = { min: formatChips(min), max: formatChips(max) };
    setText(find(document, ".side-limits"), gettext("{min} to {max} each", limits));
    if (!PAIRS.includes(wager)) inDrawer += net ?? stake;
  }
  setAttribute(find(document, ".chips-back .chip"), "data-clay", String(chips.indexOf(chosenChip())));
  setText(find(more, ".amount"), inDrawer ? formatChips(inDrawer, { signed: Boolean(nets) }) : "");
}

/** @param {State} state */
function show(state) {
  const { view, slip } = state;
  showSpots(state);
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
    formatChips((seat?.chips ?? 0) - (view.coup.nets ? 0 : sum(slip.bets()))),
  );
}

export function startBets() {
  const slip = createSlip(
    (bets) => send({ type: "bets", coup: state.view.coup.id, bets }),
    () => show(state),
  );
  // Nothing can be pressed until the first view has come.
  const state = /** @type {State} */ ({ slip, played: {} });

  for (const button of findAll(document, "[data-tool]")) {
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") === "true") return;
      TOOLS[button.dataset.tool ?? ""].use(state).catch(refused);
    });
  }
  // People who have never played tap the hand that they fancy, so that places the bet too.
  for (const box of findAll(document, ".hand")) {
    box.addEventListener("click", () => {
      const [spot] = findAll(felt, `[data-wager=${box.dataset.side}]`);
      if (spot && can(state.view, "bets")) spot.click();
    });
  }
  onView((view, before) => {
    state.view = view;
    if (view.coup.step !== "betting" || view.coup.id !== before?.coup.id) slip.close();
    if (view.coup.step !== "betting" && sum(myBets(view))) state.played = myBets(view);
    slip.agree(myBets(view), mySeat(view)?.chips);
    laySpots(state);
    fillRack(state, view.coup.id !== before?.coup.id);
    show(state);
  });
}
