// Your next move: the one big button, and the controls that go with each step.

import { formatChips } from "../chips.js";
import { find, findAll, setAttribute, setText } from "../dom.js";
import { createGuard } from "../guard.js";
import { gettext, ngettext } from "../i18n.js";
import { randomHex, send } from "./commands.js";
import { onView, remaining } from "./socket.js";
import { refused } from "./shell.js";
import { can, isBroke, isLate, isMe, limitsOf, myBets, mySeat, sum, waitingFor } from "./view.js";

/** @import {Command, Seat, View} from "protocol" */
/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} [hint]
 * @property {Command} [command]
 * @property {boolean} [yours] The table is waiting for it.
 * @property {boolean} [early] Open, but it would skip the best part: the bet or the squeeze.
 * @property {number} [net] At the result, what you won or lost.
 */

// Short, because dealing is four presses in a row.
const DOUBLE_TAP = 300;

const controls = find(document, ".controls");
const button = find(controls, ".move");
const cut = find(controls, ".cut input", HTMLInputElement);
const pass = find(document, ".pass-shoe");

/** @param {string} label @param {string} hint @param {Command} command @returns {Action} */
const yours = (label, hint, command) => ({ label, hint, command, yours: true });

/** @param {View} view @returns {Action} */
function handBack({ coup: { id: coup, card, cards }, you }) {
  const early = cards.some((dealt) => dealt.card in you.faces && !dealt.looked);
  const hint = early ? gettext("once you have looked") : gettext("for everyone to see");
  return { ...yours(gettext("Hand back"), hint, { type: "hand_back", coup, card: card ?? 0 }), early };
}

/** What Ready would play. Nobody sits out a coup of a match. @param {View} view */
function stakeInWords(view) {
  const bets = myBets(view);
  if (view.house.settings.match_coups && !bets.player && !bets.banker) {
    return gettext("the croupier will put {amount} on Banker", { amount: formatChips(limitsOf(view).min) });
  }
  return sum(bets) ? gettext("{amount} staked", { amount: formatChips(sum(bets)) }) : gettext("with no bet");
}

/** @param {View} view @returns {Action} */
function finishBetting(view) {
  const [staked, hint] = [sum(myBets(view)), stakeInWords(view)];
  return { ...yours(gettext("Ready"), hint, { type: "ready", coup: view.coup.id }), early: !staked };
}

/** The table does not wait for a seat that cannot bet. @param {View} view @param {Seat} seat @returns {Action} */
function outOfChips(view, { chips }) {
  if (!can(view, "rebuy")) {
    const label = chips ? gettext("You have too few chips") : gettext("You have no chips");
    return { label, hint: gettext("The host can give you some") };
  }
  const amount = formatChips(Math.max(view.house.settings.starting_chips, limitsOf(view).min));
  const hint = gettext("{amount} chips", { amount });
  return { label: gettext("Rebuy"), hint, command: { type: "rebuy", coup: view.coup.id } };
}

/** @param {number} net @returns {Action} */
function outcome(net) {
  const amount = formatChips(Math.abs(net));
  if (!net) return { label: gettext("You break even"), net };
  const label = net > 0 ? gettext("You win {amount}", { amount }) : gettext("You lose {amount}", { amount });
  return { label, net };
}

/** @param {View} view @returns {Action} */
function nextAction(view) {
  const { id: coup, card, step, hand, nets } = view.coup;
  const seat = mySeat(view);
  if (!seat) return { label: waitingFor(view) };
  if (seat.removed_by === "operator") return { label: gettext("The operator has removed you") };
  if (seat.removed_by) return { label: gettext("The host has removed you") };
  if (isLate(view)) return { label: waitingFor(view), hint: gettext("You play the next match") };
  if (can(view, "sit")) {
    return { label: gettext("Sit down"), hint: gettext("You are watching"), command: { type: "sit" } };
  }
  if (can(view, "cut")) {
    return yours(gettext("Cut"), "", { type: "cut", coup, position: cut.valueAsNumber, salt: randomHex() });
  }
  if (can(view, "slide") && card) {
    const hint = hand === "player" ? gettext("for Player") : gettext("for Banker");
    return yours(gettext("Deal card"), hint, { type: "slide", coup, card });
  }
  if (can(view, "hand_back")) return handBack(view);
  if (can(view, "back")) return { label: gettext("I’m back"), command: { type: "back" } };
  if (can(view, "bets") && isBroke(view)) return outOfChips(view, seat);
  if (can(view, "ready") && !isReady(view)) return finishBetting(view);
  if (seat.number && view.clock.move_on !== null && !remaining(view.clock.move_on)) {
    const hint = waitingFor(view);
    return { label: gettext("Move on"), hint, command: { type: "move_on", coup, step, card } };
  }
  const mine = nets?.[seat.id];
  return mine && !view.house.closed ? outcome(sum(mine)) : { label: waitingFor(view) };
}

/** @param {View} view */
const isReady = (view) => view.coup.ready.some((id) => isMe(view, id));

/** What goes in the chips' row. @param {View} view @param {boolean} wantsChips After Ready. */
function middleRow(view, wantsChips) {
  if (can(view, "deal_all")) return ["deal-all"];
  if (can(view, "cut") || can(view, "slide") || can(view, "hand_back")) return [];
  if (!can(view, "bets") || isBroke(view)) return can(view, "say") ? ["shouts", "meanings"] : [];
  return isReady(view) && !wantsChips && can(view, "say") ? ["shouts", "chips-back"] : ["rack"];
}

/** Which controls to show, by the names in the template's `data-for`. @param {View} view @param {boolean} wantsChips */
function controlsInUse(view, wantsChips) {
  const { step, holder } = view.coup;
  const dealing = step === "slide" && isMe(view, holder) && !view.house.paused;
  return [
    can(view, "cut") ? "cut" : dealing ? "deal" : can(view, "hand_back") ? "" : "spots",
    ...middleRow(view, wantsChips),
    view.you.seat === null && !view.house.closed ? "join" : "move",
    can(view, "bets") && !isBroke(view) ? "betting" : "",
  ];
}

/** @param {View} view @param {Action} action @param {Action | undefined} before @param {string[]} shown */
function show(view, action, before, shown) {
  const { label, hint = "" } = action;
  setText(find(button, ".label"), label);
  setText(find(button, ".hint"), hint);
  setAttribute(button, "data-open", Boolean(action.command));
  setAttribute(button, "data-won", (action.net ?? 0) > 0);
  setAttribute(controls, "data-early", Boolean(action.early));

  const focused = document.activeElement;
  for (const part of findAll(controls, "[data-for]"))
    part.hidden = !shown.includes(part.dataset.for ?? "");
  pass.hidden = !can(view, "pass_shoe");
  // Keyboard play carries on from the big button when the control in hand goes away.
  const handedBack = before?.command?.type === "hand_back" && !can(view, "hand_back");
  if (focused?.closest("[hidden]") || (handedBack && !focused?.closest("dialog, .aside")))
    button.focus();

  const table = view.house.settings.name;
  document.title = action.yours ? gettext("Your move · {table}", { table }) : table;
  if (label === before?.label) return;
  const news = action.yours ? gettext("Your move: {label} {hint}", { label, hint }) : label;
  setText(find(controls, ".announcer"), action.yours || "net" in action ? news : "");
  if (action.yours && before) dispatchEvent(new Event("yourmove"));
}

/** @param {View} view */
function showCut(view) {
  const [min, max] = view.score.shoe.cut_range;
  if (cut.max !== String(max)) Object.assign(cut, { min, max, value: (min + max) / 2 });
  setText(find(controls, ".depth"), ngettext("{count} card in", "{count} cards in", cut.valueAsNumber));
}

/** @param {SubmitEvent} event */
function join(event) {
  event.preventDefault();
  const name = find(controls, ".join input", HTMLInputElement).value;
  const type = event.submitter?.matches(".watch") ? "name" : "sit";
  introduce(type, name);
}

/** Gives your name, to sit down or only to watch. @param {"sit" | "name"} type @param {string} name */
export function introduce(type, name) {
  send({ type, name }).catch((error) => {
    const detail = { seat: error.seat, name, reason: error.message };
    // Whoever offers that seat back calls `preventDefault`. If that part is missing, a toast says why.
    const taken = new CustomEvent("nametaken", { detail, cancelable: true });
    if (error.seat === undefined || dispatchEvent(taken)) refused(error);
  });
}

export function startMainAction() {
  const guard = createGuard(button, DOUBLE_TAP);
  /** @type {{view?: View, action?: Action, impatience?: number, wantsChips: boolean}} */
  const state = { wantsChips: false };

  /** @param {View} view */
  function update(view) {
    showCut(view);
    const [before, action] = [state.action, nextAction(view)];
    Object.assign(state, { view, action });
    // Until you give a name, the form for that is in the button's place.
    guard.means(view.you.seat === null ? "join" : (action.command?.type ?? ""));
    state.wantsChips &&= isReady(view);
    show(view, action, before, controlsInUse(view, state.wantsChips));
  }

  const act = () =>
    guard.press(() => {
      const command = state.action?.command;
      // The proof needs to know that this salt was this browser's own.
      if (command?.type === "cut") dispatchEvent(new CustomEvent("shoecut", { detail: command.salt }));
      return command && send(command).catch(refused);
    });

  button.addEventListener("click", act);
  cut.addEventListener("input", () => state.view && update(state.view));
  find(controls, ".chips-back").addEventListener("click", () => {
    state.wantsChips = true;
    if (state.view) update(state.view);
    find(controls, ".rack :checked").focus();
  });
  find(controls, ".join").addEventListener("submit", join);
  pass.addEventListener("click", () => {
    if (state.view) send({ type: "pass_shoe", coup: state.view.coup.id }).catch(refused);
  });
  onView((view) => {
    update(view);
    clearTimeout(state.impatience);
    const wait = view.clock.move_on;
    if (wait) state.impatience = window.setTimeout(update, remaining(wait) + 20, view);
  });
  return { deal: () => state.action?.command?.type === "slide" && act() };
}
