// Under the podium: Play again or whom that waits for, the way on, Share, and giving a name.

import { find, setText } from "../dom.js";
import { createGuard } from "../guard.js";
import { gettext } from "../i18n.js";
import { refused } from "../table/shell.js";
import { onView } from "../table/socket.js";
import { can, mySeat, nameOf, seatOf } from "../table/view.js";

/** @import {View} from "protocol" */
/** @import {Voice} from "./endings.js" */

/** @param {View} view */
const mayPlayAgain = (view) => Boolean(view.hosting?.can.includes("play_again"));

/** @param {View} view */
function awaited(view) {
  const { next, closed, host } = view.house;
  if (next || mayPlayAgain(view)) return "";
  if (closed) return gettext("The table is closed");
  if (mySeat(view)?.removed) return gettext("You were removed from this table.");
  if (can(view, "take_over")) return gettext("The host has gone. You can take over, in the menu.");
  if (host === null) return gettext("The table has no host");
  const name = nameOf(view, host);
  if (!seatOf(view, host)?.connected) return gettext("Waiting for {name} to reconnect", { name });
  return gettext("Waiting for {name} to play again", { name });
}

/** @param {HTMLElement} finish @param {View} view */
function showWaysOn(finish, view) {
  const { next, club, code, closed } = view.house;
  const onward = find(finish, ".finish-next", HTMLAnchorElement);
  const season = find(finish, ".finish-season", HTMLAnchorElement);
  onward.hidden = !next;
  // A closed table's view names no club, but a member's page comes with the link.
  if (!closed) season.hidden = !club;
  if (next) onward.href = location.pathname.replace(code, next);
  if (club) season.href = `/c/${club.code}/season/`;
  setText(find(finish, ".finish-waiting"), awaited(view));
}

/** @param {HTMLElement} button @param {() => unknown} act */
function guarded(button, act) {
  const guard = createGuard(button);
  button.addEventListener("click", () => guard.press(act));
  return guard;
}

/** @param {HTMLFormElement} form @param {Voice} voice */
function askForAName(form, voice) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    voice.introduce("name", find(form, "input", HTMLInputElement).value);
  });
  onView(({ you, house }) => (form.hidden = you.seat !== null || house.closed));
}

/** @param {HTMLElement} finish @param {Voice | undefined} voice @param {() => unknown} share */
export function startNextSteps(finish, voice, share) {
  onView((view) => showWaysOn(finish, view));
  if (!voice) return;
  askForAName(find(finish, ".finish-name", HTMLFormElement), voice);
  // Both come up where the betting controls were.
  guarded(find(finish, ".finish-share"), share).hold();
  const again = find(finish, ".finish-again");
  const guard = guarded(again, () => voice.send({ type: "play_again" }).catch(refused));
  onView((view) => {
    if (again.hidden && mayPlayAgain(view)) guard.hold();
    again.hidden = !mayPlayAgain(view);
  });
}
