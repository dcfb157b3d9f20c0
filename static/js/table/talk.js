// Table talk: the list, shouts over the seats, and the house's notices.

import { clone, find, findAll, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { isolate } from "../names.js";
import { randomHex, send } from "./commands.js";
import { onView } from "./socket.js";
import { refused, toast } from "./shell.js";
import { onRemark } from "./shouts.js";
import { can, isMe, nameOf } from "./view.js";

/** @import {SayCommand, View} from "protocol" */

const panel = find(document, ".talk");
const list = find(panel, ".remarks");
const form = find(panel, "form", HTMLFormElement);
const input = find(form, "input", HTMLInputElement);

/** @param {string} text @param {SayCommand["shout"]} shout */
function say(text, shout) {
  // The box is a reversed column, so 0 is its newest line, and it stays there as lines come.
  find(panel, ".remarks-box").scrollTop = 0;
  return send({ type: "say", text, shout, token: randomHex() });
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  const text = input.value;
  input.value = "";
  say(text, false).catch((error) => {
    input.value ||= text;
    refused(error);
  });
}

/** @param {View} view @param {View | undefined} before */
function showTalk(view, before) {
  form.hidden = find(panel, ".shouts").hidden = !can(view, "say");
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
    Object.assign(line.dataset, { id, kind });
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
  for (const button of findAll(document, ".shouts button")) {
    const shout = /** @type {SayCommand["shout"]} */ (button.dataset.shout);
    button.addEventListener("click", () => say(button.innerText, shout).catch(refused));
  }
  onView(showTalk);
  onRemark(({ kind, seat, text }, view) => {
    if (kind === "notice") toast(text);
    else if (kind === "talk" && !isMe(view, seat) && !list.offsetParent) {
      toast(gettext("{name}: {text}", { name: nameOf(view, seat), text: isolate(text) }));
    }
  });
}
