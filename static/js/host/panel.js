// The host's panel: the running of the table, then its people, its settings and its club.

import { clone, find, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { nameOf, waitingFor } from "../table/view.js";
import { createClub } from "./club.js";
import { button, confirmed, createSwitch, onPress, part } from "./forms.js";
import { createPeople } from "./people.js";
import { addPracticePlayer } from "./practice-players.js";
import { createSettings } from "./settings.js";

/** @import {Send, View} from "protocol" */

const END_SHOE = {
  question: gettext("End the shoe?"),
  detail: gettext("Any stakes on the felt go back. The score sheets start again with a new shoe."),
  yes: gettext("End the shoe"),
};
const REPLACE_LINK = {
  question: gettext("Replace the link?"),
  detail: gettext("The old link stops working. Seated players stay; watchers and TVs need the new one."),
  yes: gettext("Replace the link"),
};
const REPLACE_BOTH_LINKS = {
  ...REPLACE_LINK,
  detail: gettext("The table’s link and the club’s both stop working. Seated players stay; everyone else needs the new ones."),
};
const END_NIGHT = {
  question: gettext("End the night?"),
  detail: gettext("A coup being dealt is played out and paid. Then everyone sees who won, and you can play again with fresh chips."),
  yes: gettext("End the night"),
};
const CLOSE = {
  question: gettext("Close the table?"),
  detail: gettext("A coup being dealt is played out and paid. A closed table cannot be opened again."),
  yes: gettext("Close the table"),
};

/** @param {HTMLElement} container @param {Send} send */
export function createHostPanel(container, send) {
  const panel = container.appendChild(clone("host-panel"));
  const people = createPeople(part(panel, "people"), send);
  const settings = createSettings(find(panel, ".desk-settings", HTMLFormElement), send);
  const club = createClub(part(panel, "club"), send);
  /** @type {View} */
  let view;
  panel.hidden = true;

  const showPause = createSwitch(button(panel, "pause"), [gettext("Pause"), gettext("Resume")], (on) =>
    send({ type: "pause", on }),
  );
  const showLock = createSwitch(button(panel, "lock"), [gettext("Lock"), gettext("Unlock")], (on) =>
    send({ type: "lock", on }),
  );
  onPress(button(panel, "add-bot"), () => send(addPracticePlayer(view)));
  const moveOn = onPress(button(panel, "move-on"), () => {
    const { id, step, card } = view.coup;
    return send({ type: "move_on", coup: id, step, card });
  });
  onPress(button(panel, "end-shoe"), async () => {
    const shoe = view.score.shoe.number;
    if (!(await confirmed(END_SHOE))) return;
    await send({ type: "end_shoe", shoe });
    return gettext("Shoe {shoe} has ended.", { shoe });
  });
  onPress(button(panel, "replace-link"), async () => {
    const { code } = view.house;
    if (!(await confirmed(view.house.club ? REPLACE_BOTH_LINKS : REPLACE_LINK))) return;
    await send({ type: "replace_link", code });
    return gettext("The table has a new link.");
  });
  onPress(button(panel, "end-night"), async () => {
    if (!(await confirmed(END_NIGHT))) return;
    await send({ type: "end_night" });
    panel.closest("dialog")?.close();
  });
  onPress(button(panel, "close"), async () => {
    if (await confirmed(CLOSE)) await send({ type: "close" });
  });

  return {
    /** @param {View} next */
    show(next) {
      view = next;
      const { house, hosting } = view;
      const { host, owner, paused, locked, closed } = house;
      panel.hidden = closed || !hosting;
      if (closed || !hosting) return;
      const standingIn = gettext("Standing in for {name}", { name: nameOf(view, owner) });
      setText(find(panel, "h3"), host === owner ? gettext("Hosting") : standingIn);
      showPause(paused);
      showLock(locked);
      // Each step is another thing to skip, and a press must not skip the one that has just begun.
      moveOn.means(`${view.coup.id} ${view.coup.step}`);
      // These keep their places, or the next control would move under the finger.
      button(panel, "pause").disabled = !hosting.can.includes(paused ? "resume" : "pause");
      button(panel, "move-on").disabled = !hosting.can.includes("move_on");
      button(panel, "add-bot").disabled = !hosting.can.includes("add_bot");
      button(panel, "end-shoe").hidden = !hosting.can.includes("end_shoe");
      button(panel, "end-night").hidden = !hosting.can.includes("end_night");
      button(panel, "close").hidden = !hosting.can.includes("close");
      setText(part(panel, "state"), waitingFor(view));
      people.show(view);
      part(panel, "settings").hidden = house.finished;
      settings.show(house);
      club.show(view);
    },
  };
}
