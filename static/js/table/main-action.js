// Your next move: the one big button, and the controls that go with each step.

import { formatChips } from "../chips.js";
import { find, findAll, setAttribute, setText } from "../dom.js";
import { createGuard } from "../guard.js";
import { randomHex, send } from "./commands.js";
import { onView, remaining } from "./socket.js";
import { refused } from "./shell.js";
import { can, capital, isBroke, isMe, limitsOf, myBets, mySeat, sum, waitingFor } from "./view.js";

/** @import {Command, View} from "protocol" */
/**
 * @typedef {object} Move
 * @property {string} label
 * @property {string} [hint]
 * @property {() => Command} [command]
 * @property {boolean} [yours] The table is waiting for it.
 * @property {boolean} [early] Open, but it would skip the best part: the bet or the squeeze.
 * @property {number} [net] At the result, what you won or lost.
 */

// Short, because dealing is four presses in a row.
const DOUBLE_TAP = 300;
const DECK = 52;

const controls = find(document, ".controls");
const button = find(controls, ".move");
const join = find(controls, ".join", HTMLFormElement);
const cut = find(controls, ".cut input", HTMLInputElement);
const pass = find(document, ".pass-shoe");
const guard = createGuard(button, DOUBLE_TAP);

/** @type {View} */
let view;
/** @type {Move} */
let move;
let impatience = 0;
/** @type {((salt: string) => void) | undefined} */
let witness;

/** Tells the proof the salt of this browser's cut. @param {typeof witness} listener */
export const onCut = (listener) => (witness = listener);
export const deal = () => can(view, "slide") && makeMove();

/** @param {number} coup @returns {Command} */
function cutCommand(coup) {
  const salt = randomHex();
  witness?.(salt);
  return { type: "cut", coup, position: cut.valueAsNumber, salt };
}

function showCut() {
  const cards = DECK * view.score.shoe.decks;
  if (cut.max !== String(cards - DECK))
    Object.assign(cut, { min: DECK, max: cards - DECK, value: cards / 2 });
  setText(find(controls, ".depth"), `${cut.value} cards in`);
}

/** @param {string} label @param {string} hint @param {Command} command @returns {Move} */
const yours = (label, hint, command) => ({ label, hint, command: () => command, yours: true });

/** @returns {Move} */
function handBack() {
  const { id: coup, card, cards } = view.coup;
  const early = cards.some((dealt) => dealt.card in view.you.faces && !dealt.looked);
  const hint = early ? "once you have looked" : "for everyone to see";
  return { ...yours("Hand back", hint, { type: "hand_back", coup, card: card ?? 0 }), early };
}

/** @returns {Move} */
function finishBetting() {
  const coup = view.coup.id;
  const staked = sum(myBets(view));
  if (staked) return yours("Ready", `${formatChips(staked)} staked`, { type: "ready", coup });
  return { ...yours("Ready", "with no bet", { type: "ready", coup }), early: true };
}

/** The table does not wait for a seat that cannot bet. @param {number} chips @returns {Move} */
function outOfChips(chips) {
  if (!can(view, "rebuy")) {
    return { label: `You have ${chips ? "too few" : "no"} chips`, hint: "The host can give you some" };
  }
  const amount = Math.max(view.house.settings.starting_chips, limitsOf(view).min);
  return { label: "Rebuy", hint: `${formatChips(amount)} chips`, command: () => ({ type: "rebuy", coup: view.coup.id }) };
}

/** @param {number} net @returns {Move} */
function outcome(net) {
  const amount = formatChips(Math.abs(net));
  return { label: net ? `You ${net > 0 ? "win" : "lose"} ${amount}` : "You break even", net };
}

/** @returns {Move} */
function nextMove() {
  const { id: coup, card, step, hand, ready, nets } = view.coup;
  const seat = mySeat(view);
  if (!seat) return { label: waitingFor(view) };
  if (seat.removed) return { label: "The host has removed you" };
  if (can(view, "sit")) {
    return { label: "Sit down", hint: "You are watching", command: () => ({ type: "sit" }) };
  }
  if (can(view, "cut")) return { label: "Cut", command: () => cutCommand(coup), yours: true };
  if (can(view, "slide") && hand && card) {
    return yours("Deal card", `for ${capital(hand)}`, { type: "slide", coup, card });
  }
  if (can(view, "hand_back")) return handBack();
  if (can(view, "back")) return { label: "I’m back", command: () => ({ type: "back" }) };
  if (can(view, "bets") && isBroke(view)) return outOfChips(seat.chips);
  if (can(view, "ready") && !ready.includes(seat.id)) return finishBetting();
  if (seat.number && view.clock.move_on !== null && !remaining(view.clock.move_on)) {
    const hint = waitingFor(view);
    return { label: "Move on", hint, command: () => ({ type: "move_on", coup, step, card }) };
  }
  const mine = nets?.[seat.id];
  return mine && !view.house.closed ? outcome(sum(mine)) : { label: waitingFor(view) };
}

/** Which controls to show, by the names in the template's `data-for`. */
function controlsInUse() {
  const { step, holder } = view.coup;
  const dealing = step === "slide" && isMe(view, holder) && !view.house.paused;
  const betting = can(view, "bets") && !isBroke(view);
  const handsFull = can(view, "cut") || can(view, "hand_back");
  return [
    can(view, "cut") ? "cut" : dealing ? "deal" : handsFull ? "" : "spots",
    ...(view.you.seat === null && !view.house.closed ? ["join"] : ["move"]),
    betting ? "betting" : can(view, "say") && !handsFull ? "shouts" : "",
  ];
}

function show() {
  const before = move;
  move = nextMove();
  setText(find(button, ".label"), move.label);
  setText(find(button, ".hint"), move.hint ?? "");
  // Until you give a name, the form for that is in the button's place.
  guard.means(view.you.seat === null ? "join" : move.command ? move.label : "");
  setAttribute(button, "data-open", Boolean(move.command));
  setAttribute(button, "data-won", (move.net ?? 0) > 0);
  setAttribute(controls, "data-early", Boolean(move.early));

  const focused = document.activeElement;
  const shown = controlsInUse();
  for (const part of findAll(controls, "[data-for]"))
    part.hidden = !shown.includes(part.dataset.for ?? "");
  pass.hidden = !can(view, "pass_shoe");
  // Keyboard play carries on from the big button when the control in hand goes away.
  const handedBack = before?.label === "Hand back" && move.label !== before.label;
  if (focused?.closest("[hidden]") || (handedBack && !focused?.closest("dialog, .aside")))
    button.focus();

  const title = view.house.settings.name;
  document.title = move.yours ? `Your move · ${title}` : title;
  if (move.label === before?.label) return;
  const news = move.yours ? `Your move: ${move.label} ${move.hint ?? ""}` : move.label;
  setText(find(controls, ".announcer"), move.yours || "net" in move ? news : "");
  if (move.yours && before) dispatchEvent(new Event("yourmove"));
}

function makeMove() {
  guard.press(() => move.command && send(move.command()).catch(refused));
}

button.addEventListener("click", makeMove);
cut.addEventListener("input", showCut);
pass.addEventListener("click", () =>
  send({ type: "pass_shoe", coup: view.coup.id }).catch(refused),
);
join.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = find(join, "input", HTMLInputElement).value;
  const type = event.submitter?.matches(".watch") ? "name" : "sit";
  send({ type, name }).catch((error) => {
    if (error.seat === undefined) return refused(error);
    const detail = { seat: error.seat, name, reason: error.message };
    dispatchEvent(new CustomEvent("nametaken", { detail }));
  });
});

onView((next) => {
  view = next;
  showCut();
  show();
  clearTimeout(impatience);
  if (view.clock.move_on) impatience = window.setTimeout(show, remaining(view.clock.move_on) + 20);
});
