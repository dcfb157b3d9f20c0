// A club's page: its dates in the reader's time zone, and the wait for tonight's table.

import { stampForms } from "./forms.js";

const BETWEEN_LOOKS = 3000;

/** @param {string} address Where the server says whether a table is open. */
async function waitForTable(address) {
  const response = document.hidden ? null : await fetch(address).catch(() => null);
  // The link was replaced or the club deleted, and asking again would count as guessing.
  if (response?.status === 404) return;
  const answer = response?.ok ? await response.json().catch(() => null) : null;
  if (answer?.table) location.replace(answer.table);
  else setTimeout(waitForTable, BETWEEN_LOOKS, address);
}

const days = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });
for (const time of document.querySelectorAll("time")) {
  time.textContent = days.format(new Date(time.dateTime));
}

stampForms();
const address = document.querySelector("[data-wait-at]")?.getAttribute("data-wait-at");
if (address) setTimeout(waitForTable, BETWEEN_LOOKS, address);
