// The podium and the awards. finish.css stands the steps in their order and reveals them.

import { clone, find, setAttribute, setText } from "../dom.js";
import { initialOf } from "../names.js";
import { among } from "./results.js";

/** @import {Award, Finisher, Results, Step} from "./results.js" */

/** @param {Finisher} person */
function personOn({ name, colour }) {
  const person = clone("podium-person");
  person.dataset.colour = String(colour);
  setText(find(person, "i"), initialOf(name) ?? "");
  setText(find(person, "bdi"), name);
  return person;
}

/** @param {Step} step @param {number} rank @param {Step[]} steps */
function stepFor({ place, score, people, crowd }, rank, steps) {
  const step = clone("podium-step");
  step.dataset.place = String(place);
  step.style.setProperty("--turn", String(steps.length - 1 - rank));
  setAttribute(step, "data-shared", crowd ? "crowd" : people.length > 1 && "few");
  setText(find(step, ".podium-people span"), crowd);
  find(step, ".podium-people").prepend(...people.map(personOn));
  setText(find(step, ".podium-block b"), String(place));
  setText(find(step, ".podium-block span"), score);
  return step;
}

/** @param {HTMLElement} podium @param {Results} results */
export function showPodium(podium, { steps }) {
  podium.replaceChildren(...steps.map(stepFor));
}

/** @param {HTMLElement} list @param {Results} results @param {Award[]} awards */
export function showAwards(list, results, awards) {
  const plaques = awards.map(({ title, seats, detail }) => {
    const plaque = clone("award");
    setText(find(plaque, "h3"), title);
    setText(find(plaque, "p"), detail);
    for (const { name, colour } of among(results, seats)) {
      const winner = find(plaque, "div").appendChild(clone("award-winner"));
      winner.dataset.colour = String(colour);
      setText(winner, name);
    }
    return plaque;
  });
  list.replaceChildren(...plaques);
}
