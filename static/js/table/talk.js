// Table talk: the list, the house's notices, and the buttons for calling out.

import { clone, find, findAll, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { isolate } from "../names.js";
import { randomHex, send } from "./commands.js";
import { onView, sendReaction } from "./socket.js";
import { refused, toast } from "./shell.js";
import { onRemark } from "./shouts.js";
import { can, isMe, nameOf, seatOf } from "./view.js";

/** @import {ReactionKind, View} from "protocol" */

const panel = find(document, ".talk");
const list = find(panel, ".remarks");
const form = find(panel, "form", HTMLFormElement);
const input = find(form, "input", HTMLInputElement);

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  const text = input.value;
  input.value = "";
  // The box is a reversed column, so 0 is its newest line, and it stays there as lines come.
  find(panel, ".remarks-box").scrollTop = 0;
  send({ type: "say", text, token: randomHex() }).catch((error) => {
    input.value ||= text;
    refused(error);
  });
}

/** @param {View} view @param {View | undefined} before */
function showTalk(view, before) {
  form.hidden = !can(view, "say");
  const silence =
    view.you.seat === null ? gettext("Give your name to join in.") : gettext("You cannot talk here now.");
  setText(find(panel, ".silenced"), form.hidden ? silence : "");
  find(panel, ".quiet").hidden = view.talk.length > 0;
  if (view.talk === before?.talk && view.seats === before.seats) return;

  // Lines are kept, not redrawn, so that a screen reader hears only the new ones.
  const lines = new Map(findAll(list, "p").map((line) => [Number(line.dataset.id), line]));
  for (const { id, kind, seat, text } of view.talk) {
    const line = lines.get(id) ?? list.appendChild(clone("remark"));
    lines.delete(id);
    Object.assign(line.dataset, { id, kind, colour: seatOf(view, seat)?.colour });
    setText(find(line, "b"), kind === "notice" ? "" : nameOf(view, seat));
    setText(find(line, "span"), text);
    // A notice is the house's sentence, even when it starts with a right-to-left name.
    find(line, "span").dir = kind === "notice" ? "ltr" : "auto";
    find(line, "span").translate = kind !== "talk";
  }
  for (const line of lines.values()) line.remove();
}

export function startTalk() {
  form.addEventListener("submit", submit);
  for (const button of findAll(document, ".shouts [data-react]")) {
    button.addEventListener("click", () => sendReaction(/** @type {ReactionKind} */ (button.dataset.react)));
  }
  onView(showTalk);
  onRemark(({ kind, seat, text }, view) => {
    if (kind === "notice") toast(text);
    else if (kind === "talk" && !isMe(view, seat) && !list.offsetParent) {
      toast(gettext("{name}: {text}", { name: nameOf(view, seat), text: isolate(text) }));
    }
  });
}
