// What both panels do with a tap: ask if it is meant, try it, and say how it went.

import { clone, find } from "../dom.js";
import { parseChips } from "../chips.js";

/** @typedef {() => Promise<string | void>} Deed Resolves to any good news; throws a refusal. */

/** @type {HTMLElement | undefined} */
let note;
/** @type {WeakSet<Element>} */
const busy = new WeakSet();

export const clearNote = () => note?.remove();

/**
 * Runs a deed, once at a time, and puts its outcome under the control.
 * @param {HTMLElement} control
 * @param {Deed} deed
 */
async function attempt(control, deed) {
  if (busy.has(control)) return;
  busy.add(control);
  clearNote();
  try {
    const news = await deed();
    if (news) tell(control, news, "news");
  } catch (error) {
    tell(control, /** @type {Error} */ (error).message, "refusal");
  } finally {
    busy.delete(control);
  }
}

/** @param {HTMLElement} control @param {string} text @param {"news" | "refusal"} kind */
function tell(control, text, kind) {
  clearNote();
  note = clone("desk-note");
  note.textContent = text;
  note.dataset.kind = kind;
  (control.querySelector("[data-block]") ?? control.closest("[data-block]"))?.append(note);
  note.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} root @param {string} name */
export const part = (root, name) => find(root, `[data-part="${name}"]`);

/** @param {HTMLElement} root @param {string} act */
export const button = (root, act) => find(root, `[data-act="${act}"]`, HTMLButtonElement);

/** @param {HTMLElement} control @param {Deed} deed */
export function onPress(control, deed) {
  control.addEventListener("click", () => attempt(control, deed));
}

/** @param {HTMLElement} form @param {Deed} deed */
export function onSubmit(form, deed) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form, deed);
  });
}

/**
 * The amount typed in a field. Anything else is refused, with the cursor put back there.
 * @param {HTMLInputElement} field
 */
export function amountIn(field) {
  const amount = parseChips(field.value);
  if (amount !== null) return amount;
  field.focus();
  const label = field.labels?.[0]?.textContent;
  throw new Error(`${label}: type a whole number of chips, such as 500 or 1,000.`);
}

/**
 * Asks before an act that cannot be undone, perhaps with an offer to tick. Null means no.
 * @param {{question: string, detail: string, yes: string, offer?: string}} words
 * @returns {Promise<{ticked: boolean} | null>}
 */
export function confirmed({ question, detail, yes, offer = "" }) {
  const dialog = document.body.appendChild(clone("desk-confirm", HTMLDialogElement));
  find(dialog, "h2").textContent = question;
  find(dialog, "p").textContent = detail;
  find(dialog, "[value=yes]").textContent = yes;
  find(dialog, "label span").textContent = offer;
  find(dialog, "label").hidden = !offer;
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      const ticked = find(dialog, "input", HTMLInputElement).checked;
      dialog.remove();
      resolve(dialog.returnValue === "yes" ? { ticked } : null);
    });
  });
}
