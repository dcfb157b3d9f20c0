// What opens over the table: the invitation, the menu, standings, rules, score sheets and table talk.

import { find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { send } from "./commands.js";
import { onView } from "./socket.js";
import { showLink } from "./link.js";
import { loadStyles, onDemand, partMissing, toast } from "./shell.js";
import { atTheRail, can, isMe, nameOf } from "./view.js";

/** @import {View} from "protocol" */

/** @param {string} name */
const panel = (name) => find(document, `#${name}-panel`, HTMLDialogElement);
const aside = find(document, ".aside");
const toasts = find(document, ".toasts");
const trouble = find(document, ".trouble");
const share = panel("share");
const link = find(share, "input", HTMLInputElement);

const loadMenu = onDemand(async () => {
  const [{ createHostPanel }, { createSeatPanel }] = await Promise.all([
    import("../host/panel.js"),
    import("../host/seat-panel.js"),
    loadStyles("host-styles"),
  ]);
  onView(createSeatPanel(find(document, ".seat-box"), send).show);
  onView(createHostPanel(find(document, ".host-box"), send).show);
});

/** @param {string} name @param {string} code */
function openPanel(name, code) {
  const dialog = panel(name);
  if (name !== "menu") panel("menu").close();
  // A wide screen shows these beside the table, and a panel borrows them from there.
  dialog.append(...findAll(aside, `[data-panel=${name}]`));
  // Everything behind an open panel is inert and dimmed, and a refusal or a lost connection must
  // still be noticed.
  toasts.prepend(trouble);
  dialog.append(toasts);
  dialog.showModal();
  if (name === "menu") loadMenu();
  if (name === "rules") {
    import("./rules.js").then(({ showRules }) => showRules(find(dialog, ".rules-box"))).catch(partMissing);
  }
  if (name !== "share") return;
  link.value = showLink(share, code);
  setText(find(share, ".copied"), "");
}

/** @param {HTMLDialogElement} dialog */
function handleClosing(dialog) {
  // A drag that starts inside and ends outside, as in selecting text, also clicks the backdrop.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (beganOutside = target === dialog));
  dialog.addEventListener("click", ({ target }) => beganOutside && target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    aside.prepend(...findAll(dialog, "[data-panel=sheets]"));
    aside.append(...findAll(dialog, "[data-panel=talk]"));
    if (!dialog.contains(toasts)) return;
    find(document, ".bar").after(trouble);
    aside.after(toasts);
  });
}

function copyLink() {
  link.select();
  link.setSelectionRange(0, link.value.length);
  // The clipboard interface is missing over plain http, and this works everywhere.
  const copied = document.execCommand("copy");
  setText(find(share, ".copied"), copied ? gettext("Link copied.") : gettext("The link is selected: copy it now."));
}

/** @param {View} view */
function showRail(view) {
  const names = atTheRail(view).map((seat) => nameOf(view, seat.id)).join(gettext(", "));
  setText(find(document, ".rail-list"), names && gettext("At the rail: {names}", { names }));
}

/** @param {View} view @param {View | undefined} before */
function showPanels(view, before) {
  if (share.open) link.value = showLink(share, view.house.code);
  // The host's menu keeps one height, or its buttons would move as its list of people grew.
  panel("menu").classList.toggle("tall", isMe(view, view.house.host));
  showRail(view);
  const alone = view.seats.every((seat) => seat.bot || seat.id === view.you.seat);
  setAttribute(find(document, ".invite"), "data-wanted", alone && can(view, "stand"));

  const heir = can(view, "take_over");
  setAttribute(find(document, "[data-opens=menu]"), "data-wanted", heir);
  if (heir && !(before && can(before, "take_over"))) {
    toast(gettext("The host has gone. You can take over, in the menu."));
  }
  const seatMovedAway = before?.you.seat && !view.you.seat;
  if (seatMovedAway) panel("menu").close();
}

export function startPanels() {
  const state = { code: "" };
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.matches(".panel")) handleClosing(dialog);
  }
  find(share, ".link button").addEventListener("click", copyLink);
  addEventListener("yourmove", () => document.querySelector(".panel[open]") && toast(gettext("Your move.")));
  onView((view) => (state.code = view.house.code));
  onView(showPanels);
  return { open: (/** @type {string} */ name) => openPanel(name, state.code) };
}
