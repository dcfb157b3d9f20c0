// The drawer of side bets. It opens over the felt and is not modal, so the chips and Undo still work.

import { find, setAttribute } from "../dom.js";
import { onView } from "./socket.js";

export function startSideBets() {
  const drawer = find(document, ".drawer", HTMLDialogElement);
  const button = find(document, ".spots .more");
  button.addEventListener("click", () => {
    if (drawer.open) return drawer.close();
    drawer.show();
    setAttribute(button, "aria-expanded", "true");
  });
  drawer.addEventListener("close", () => setAttribute(button, "aria-expanded", String(drawer.open)));
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector(".panel[open]")) drawer.close();
  });
  onView((view, before) => {
    if (view.coup.step !== "betting" && view.coup.step !== before?.coup.step) drawer.close();
  });
}
