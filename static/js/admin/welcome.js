// Carries the link's token from the fragment, which no server is sent, into the form.

import { find } from "../dom.js";

const form = document.getElementById("welcome");
if (form) {
  const token = find(form, "[name=token]", HTMLInputElement);
  token.value = location.hash.slice(1) || token.value;
  form.hidden = !token.value;
  find(document, "#spent").hidden = !form.hidden;
}

// A second link pasted into this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => {
  const skipLink = document.querySelector(":target");
  if (location.hash && !skipLink) location.replace(`?${Date.now()}${location.hash}`);
});
