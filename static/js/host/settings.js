// The table's settings. A control that the host has touched is theirs until saved or discarded.

import { formatChips } from "../chips.js";
import { find, findAll, setAttribute } from "../dom.js";
import { gettext } from "../i18n.js";
import { amountIn, button, clearNote, onPress, onSubmit, part } from "./forms.js";

/** @import {House, Send, Settings} from "protocol" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {Control} control */
const keyOf = (control) => /** @type {keyof Settings} */ (control.name);

/** @param {Control} control @param {Settings} settings */
function fill(control, settings) {
  const value = settings[keyOf(control)];
  if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
    control.checked = value === true || [value].flat().map(String).includes(control.value);
    return;
  }
  const text = control.inputMode === "numeric" ? formatChips(Number(value)) : String(value);
  if (control.value !== text) control.value = text;
}

/** @param {Control} control @param {Settings} settings @param {FormData} entered */
function read(control, settings, entered) {
  const key = keyOf(control);
  if (Array.isArray(settings[key])) return entered.getAll(key);
  if (typeof settings[key] === "boolean") return entered.has(key);
  if (control instanceof HTMLInputElement && control.inputMode) return amountIn(control);
  return typeof settings[key] === "number" ? Number(entered.get(key)) : entered.get(key);
}

/** The game is chosen in the lobby, and a match fixes some of the rest. @param {HTMLFormElement} form @param {boolean} lobby */
function offerWhatCanChange(form, lobby) {
  const match = new FormData(form).get("match_coups") !== "0";
  find(form, "fieldset:has([name=match_coups])").hidden = !lobby;
  for (const field of findAll(form, "[data-fixed]")) field.hidden = match;
  part(form, "match").hidden = !match;
}

/** @param {HTMLFormElement} form @param {Send} send */
export function createSettings(form, send) {
  const controls = /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);
  /** What each touched setting has had done to it, counted. @type {Map<string, number>} */
  const edits = new Map();
  /** @type {Settings} */
  let settings;
  let lobby = false;

  function refresh() {
    if (!lobby) edits.delete("match_coups");
    for (const control of controls) if (!edits.has(control.name)) fill(control, settings);
    offerWhatCanChange(form, lobby);
    setAttribute(form, "data-edited", edits.size > 0);
  }

  for (const control of controls) {
    control.addEventListener("input", () => {
      edits.set(control.name, (edits.get(control.name) ?? 0) + 1);
      clearNote();
      refresh();
    });
  }
  onPress(button(form, "discard"), async () => {
    edits.clear();
    refresh();
  });
  onSubmit(form, async () => {
    const entered = new FormData(form);
    const saved = new Map(edits);
    const changes = controls
      .filter((control) => saved.has(control.name) && !control.closest("[data-fixed][hidden]"))
      .map((control) => [control.name, read(control, settings, entered)]);
    await send({ type: "configure", ...Object.fromEntries(changes) });
    // Whatever was typed while the answer was on its way is still unsaved.
    for (const [name, count] of saved) if (edits.get(name) === count) edits.delete(name);
    refresh();
    return gettext("Saved.");
  });

  return {
    /** @param {House} house */
    show(house) {
      if (house.settings === settings) return;
      ({ settings, lobby } = house);
      refresh();
    },
  };
}
