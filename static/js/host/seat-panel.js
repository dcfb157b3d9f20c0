// What anyone can do about their own place at the table.

import { csrfHeader } from "../csrf.js";
import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { can, mySeat } from "../table/view.js";
import { button, onPress, onSubmit, part } from "./forms.js";

/** @import {Seat, Send, View} from "protocol" */

/** @param {string} code @returns {Promise<{link: string, qr: string, minutes: number}>} */
async function fetchMoveLink(code) {
  const request = { method: "POST", headers: csrfHeader() };
  const response = await fetch(`/t/${code}/move/`, request).catch(() => null);
  if (!response?.ok) throw new Error(gettext("The link could not be made. Try again in a moment."));
  return response.json();
}

/** Says whether "That's me" was offered. @param {Error & {seat?: number}} refusal @param {string} name */
function offerSeat({ seat, message: reason }, name) {
  const taken = new CustomEvent("nametaken", { detail: { seat, name, reason }, cancelable: true });
  return seat !== undefined && !dispatchEvent(taken);
}

/** @param {HTMLElement} place @param {View} view @param {Seat | undefined} mine */
function showPlace(place, view, mine) {
  const number = Number(place.dataset.number);
  const sitter = view.seats.find((seat) => seat.number === number);
  const yours = sitter !== undefined && sitter === mine;
  const whose = yours ? gettext("yours") : (sitter?.name ?? gettext("free"));
  setAttribute(place, "aria-label", gettext("Seat {number}, {whose}", { number, whose }));
  setAttribute(place, "aria-current", yours && "true");
  setAttribute(place, "disabled", sitter !== undefined && !yours);
}

/** @param {HTMLElement} container @param {Send} send */
export function createSeatPanel(container, send) {
  const panel = container.appendChild(clone("seat-panel"));
  const naming = find(panel, "form");
  const name = find(naming, "input", HTMLInputElement);
  const places = findAll(panel, "[data-number]");
  const move = find(panel, ".desk-move");
  const link = find(move, "input", HTMLInputElement);
  /** @type {View} */
  let view;
  let typing = false;
  let expiry = 0;
  panel.hidden = true;

  name.addEventListener("input", () => (typing = true));
  link.addEventListener("click", () => link.select());
  onSubmit(naming, async () => {
    const typed = name.value;
    try {
      await send({ type: "name", name: typed });
    } catch (error) {
      if (offerSeat(/** @type {Error} */ (error), typed)) return;
      throw error;
    }
    typing = name.value !== typed;
    return gettext("Saved.");
  });
  for (const place of places) {
    onPress(place, () => send({ type: "sit", number: Number(place.dataset.number) }));
  }
  onPress(button(panel, "stand"), () => send({ type: "stand" }));
  onPress(button(panel, "take-over"), () => send({ type: "take_over" }));
  onPress(button(panel, "sign-out-others"), async () => {
    await send({ type: "sign_out_others" });
    return gettext("Only this browser has your place here now.");
  });
  onPress(button(panel, "move"), async () => {
    const made = await fetchMoveLink(view.house.code);
    find(move, "img", HTMLImageElement).src = made.qr;
    find(move, "span").textContent = String(made.minutes);
    link.value = made.link;
    move.hidden = false;
    move.scrollIntoView({ block: "nearest" });
    clearTimeout(expiry);
    expiry = window.setTimeout(() => (move.hidden = true), made.minutes * 60_000);
  });

  return {
    /** @param {View} next */
    show(next) {
      view = next;
      const mine = mySeat(view);
      const seated = can(view, "stand");
      panel.hidden = view.house.closed || Boolean(mine?.removed);
      if (!typing && name.value !== (mine?.name ?? "")) name.value = mine?.name ?? "";
      if (!mine) move.hidden = true;
      setText(find(naming, "button"), mine ? gettext("Rename") : gettext("Give name"));
      setText(find(panel, "legend"), seated ? gettext("Change seats") : gettext("Take a seat"));
      for (const place of places) showPlace(place, view, mine);
      part(panel, "take-over").hidden = !can(view, "take_over");
      part(panel, "rail").hidden = Boolean(mine);
      part(panel, "places").hidden = !mine || !(seated || can(view, "sit"));
      part(panel, "leaving").hidden = !mine?.bought_in;
      button(panel, "stand").hidden = !seated;
      button(panel, "sign-out-others").hidden = !can(view, "sign_out_others");
    },
  };
}
