// The rules page, in a panel over the table.

import { cardElement } from "../deck/card.js";
import { find, findAll } from "../dom.js";

/**
 * Fetched each time, since it says what the table pays now.
 * @param {HTMLElement} box
 */
export async function showRules(box) {
  const response = await fetch("rules/");
  if (!response.ok) throw new Error(`The rules came with status ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const main = find(page, "main");
  // The table is this page's main part, so the rules go in a plain box.
  const folio = Object.assign(document.createElement("div"), { className: main.className });
  folio.append(...main.children);
  // A shadow root keeps that page's styles and the table's apart.
  const root = box.shadowRoot ?? box.attachShadow({ mode: "open" });
  root.replaceChildren(...page.querySelectorAll("link[rel=stylesheet]"), folio);
  for (const plain of findAll(root, ".plain-card")) plain.replaceWith(cardElement(plain.dataset.face ?? null));
  for (const link of findAll(root, "a")) link.setAttribute("target", "_blank");
}
