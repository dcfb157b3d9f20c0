// What both panels do with a tap: ask if it is meant, try it, and say how it went.

import { clone, find, setAttribute, setText } from "../dom.js";
import { parseChips } from "../chips.js";
import { createGuard } from "../guard.js";
import { gettext } from "../i18n.js";

/** @typedef {() => Promise<string | void>} Deed Resolves to any good news; throws a refusal. */
/** @typedef {{name: string, label: string, checked: boolean}} Offer */

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

export const clearNote = () => document.querySelector(".desk-note")?.remove();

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
  const note = clone("desk-note");
  note.textContent = text;
  note.dataset.kind = kind;
  (control.querySelector("[data-block]") ?? control.closest("[data-block]"))?.append(note);
  note.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} root @param {string} name */
export const part = (root, name) => find(root, `[data-part="${name}"]`);

/** @param {HTMLElement} root @param {string} act */
export const button = (root, act) => find(root, `[data-act="${act}"]`, HTMLButtonElement);

/**
 * Returns the control's guard, which must be told whenever the control changes its meaning.
 * @param {HTMLElement} control
 * @param {Deed} deed
 */
export function onPress(control, deed) {
  const guard = createGuard(control);
  control.addEventListener("click", () => guard.press(() => attempt(control, deed)));
  return guard;
}

/**
 * A button that turns something on or off. Returns the function that shows which it is now.
 * @param {HTMLElement} control
 * @param {[string, string]} labels For turning it on, and for turning it off.
 * @param {(on: boolean) => Promise<void>} turn
 */
export function createSwitch(control, labels, turn) {
  const guard = onPress(control, () => turn(!control.hasAttribute("data-on")));
  return (/** @type {boolean} */ on) => {
    const label = labels[Number(on)];
    setAttribute(control, "data-on", on);
    setText(find(control, "span"), label);
    guard.means(label);
  };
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
  const label = field.labels?.[0]?.textContent ?? "";
  throw new Error(gettext("{label}: type a whole number of chips, such as 500 or 1,000.", { label }));
}

/** @param {Offer} offer */
function tickBox({ name, label, checked }) {
  const box = clone("desk-offer");
  Object.assign(find(box, "input"), { name, checked });
  box.append(label);
  return box;
}

/**
 * Asks before an act that cannot be undone, perhaps with offers to tick. Null means no.
 * @param {{question: string, detail: string, yes: string, offers?: Offer[]}} words
 * @returns {Promise<FormData | null>} It has the name of each offer that was ticked.
 */
export function confirmed({ question, detail, yes, offers = [] }) {
  const dialog = document.body.appendChild(clone("desk-confirm", HTMLDialogElement));
  find(dialog, "h2").textContent = question;
  find(dialog, "p").textContent = detail;
  const consent = find(dialog, "[value=yes]");
  consent.textContent = yes;
  // It may open right under the second half of a double tap.
  const guard = createGuard(consent);
  guard.hold();
  consent.addEventListener("click", (event) => guard.admits() || event.preventDefault());
  find(dialog, "p").after(...offers.map(tickBox));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      const ticked = new FormData(find(dialog, "form", HTMLFormElement));
      dialog.remove();
      resolve(dialog.returnValue === "yes" ? ticked : null);
    });
  });
}
