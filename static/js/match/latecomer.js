// Someone who comes after half-way cannot sit, so they are told why and asked only for a name.

import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { isLate } from "../table/view.js";

/** @param {import("protocol").View} view */
export function showLatecomer(view) {
  const controls = find(document, ".controls");
  const late = isLate(view);
  if (late === controls.hasAttribute("data-late")) return;
  setAttribute(controls, "data-late", late);
  if (late) controls.prepend(clone("latecomer"));
  else find(controls, ".latecomer").remove();
  // Enter presses a form's first submit button, even a hidden one.
  Object.assign(find(controls, ".join .sit"), { hidden: late, type: late ? "button" : "submit" });
  setText(find(controls, ".join .watch"), late ? gettext("Watch this match") : gettext("Just watch"));
}
