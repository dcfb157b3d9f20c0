// The club in the host's panel: its name, and the link that lasts from night to night.

import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { onSubmit, part } from "./forms.js";

/** @import {Send, View} from "protocol" */

/** @param {HTMLElement} fold @param {Send} send */
export function createClub(fold, send) {
  const form = find(fold, "form");
  const name = find(form, "input", HTMLInputElement);
  const link = find(part(fold, "link"), "input", HTMLInputElement);
  const state = { typing: false };

  name.addEventListener("input", () => (state.typing = true));
  link.addEventListener("click", () => link.select());
  onSubmit(form, async () => {
    const typed = name.value;
    await send({ type: "name_club", name: typed });
    state.typing = name.value !== typed;
    return gettext("Saved.");
  });

  return {
    /** @param {View} view */
    show({ house: { club, host, owner } }) {
      // A stand-in may pass the link on, but not name the club.
      form.hidden = host !== owner;
      fold.hidden = form.hidden && !club;
      part(fold, "link").hidden = !club;
      if (!club) return;
      if (!state.typing && name.value !== club.name) name.value = club.name;
      const { href, pathname } = new URL(`/c/${club.code}/`, link.dataset.link);
      if (link.value !== href) link.value = href;
      find(fold, "a", HTMLAnchorElement).href = `${pathname}season/`;
    },
  };
}
