// The record and the rules read well as the server sends them. This adds the finish.

import { cardElement } from "../deck/card.js";
import { find, findAll, setAttribute } from "../dom.js";
import { createBoard } from "./board.js";

for (const plain of findAll(document, ".plain-card")) {
  const small = !plain.closest("[data-full]");
  plain.replaceWith(cardElement(plain.dataset.face ?? null, { small }));
}

const localTime = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
for (const time of document.querySelectorAll("time")) {
  time.textContent = localTime.format(new Date(time.dateTime));
}

const score = document.querySelector("#score");
if (score) createBoard(find(document, "#roads")).show(JSON.parse(score.textContent));

const people = document.querySelectorAll("[data-seat]");
for (const person of people) {
  person.addEventListener("click", () => {
    const seat = person.hasAttribute("data-picked") ? null : person.getAttribute("data-seat");
    for (const each of people) {
      const picked = each.getAttribute("data-seat") === seat;
      setAttribute(each, "data-picked", picked);
      each.querySelector("button")?.setAttribute("aria-pressed", String(picked));
    }
  });
}

document.querySelector("#print")?.addEventListener("click", () => print());
