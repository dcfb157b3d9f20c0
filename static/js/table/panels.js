// What opens over the table: the invitation, the menu, side bets, score sheets and table talk.

import { find, findAll, setAttribute, setText } from "../dom.js";
import { createProof } from "../sheets/proof.js";
import { createStrip } from "../sheets/strip.js";
import { onView, send } from "./line.js";
import { showLink } from "./link.js";
import { loadStyles, toast } from "./room.js";
import { onCut } from "./move.js";
import { atTheRail } from "./view.js";

/** @import {View} from "../protocol.js" */

const aside = find(document, ".aside");
const share = find(document, "#share-panel", HTMLDialogElement);
const link = find(share, "input", HTMLInputElement);
const stripButton = find(document, ".strip-button");
const strip = createStrip(stripButton);
// The felt already shows the commitment, so the proof's own line stays off the page.
const proof = createProof(document.createElement("div"), { onVerdict: (text) => toast(text) });
onCut(proof.cutWith);

/** @param {() => Promise<void>} load */
function once(load) {
  /** @type {Promise<void> | undefined} */
  let loading;
  return () => (loading ??= load());
}

const loadSheets = once(async () => {
  const { createSheets } = await import("../sheets/sheets.js");
  onView(createSheets(find(document, ".sheets-box"), { tv: false }).show);
});

const loadMenu = once(async () => {
  const [{ createHostPanel }, { createSeatPanel }] = await Promise.all([
    import("../host/panel.js"),
    import("../host/seat-panel.js"),
    loadStyles("host-styles"),
  ]);
  onView(createSeatPanel(find(document, ".seat-box"), send).show);
  onView(createHostPanel(find(document, ".host-box"), send).show);
});

let code = "";

/** @type {Record<string, (() => unknown) | undefined>} What to do as each panel opens. */
const ON_OPENING = {
  sheets: loadSheets,
  menu: loadMenu,
  share() {
    link.value = showLink(share, code);
    setText(find(share, ".copied"), "");
  },
};

/** @param {string} name */
export function openPanel(name) {
  const dialog = find(document, `#${name}-panel`, HTMLDialogElement);
  // A wide screen shows these beside the table, and a panel borrows them from there.
  dialog.append(...findAll(aside, `[data-panel=${name}]`));
  // Everything behind an open panel is inert and dimmed, and a refusal must still be noticed.
  dialog.append(find(document, ".toasts"));
  dialog.showModal();
  ON_OPENING[name]?.();
}

for (const dialog of findAll(document, "dialog.panel")) {
  if (!(dialog instanceof HTMLDialogElement)) continue;
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    aside.prepend(...findAll(dialog, "[data-panel=sheets]"));
    aside.append(...findAll(dialog, "[data-panel=talk]"));
    aside.after(...findAll(dialog, ".toasts"));
  });
}

find(share, ".link button").addEventListener("click", () => {
  link.select();
  link.setSelectionRange(0, link.value.length);
  // The clipboard interface is missing over plain http, and this works everywhere.
  const copied = document.execCommand("copy");
  setText(find(share, ".copied"), copied ? "Link copied." : "The link is selected: copy it now.");
});

addEventListener("yourmove", () => document.querySelector(".panel[open]") && toast("Your move."));

new ResizeObserver(([{ contentRect }]) => contentRect.width && loadSheets()).observe(aside);

/** @param {View} view */
function showRail(view) {
  const names = atTheRail(view).map((seat) => seat.name);
  setText(find(document, ".rail-list"), names.length ? `At the rail: ${names.join(", ")}` : "");
}

onView((view) => {
  code = view.house.code;
  if (share.open) link.value = showLink(share, code);
  if (view.coup.step !== "betting") find(document, "#side-bets-panel", HTMLDialogElement).close();
  strip.show(view);
  setAttribute(stripButton, "data-blank", !view.score.coups.length);
  proof.show(view);
  showRail(view);
});
