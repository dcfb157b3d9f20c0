// Shouts and reactions float up from their senders, and those that say the same pile up.

import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { initialOf } from "../names.js";
import { playBetween } from "./motion.js";
import { onReaction, onView } from "./socket.js";
import { nameOf, seatOf } from "./view.js";

/** @import {Remark, View} from "protocol" */
/** @import {Layout} from "./layout.js" */
/** @typedef {{element: HTMLElement, voices: (number | null)[], timer?: number}} Bubble */
/** @typedef {{bubbles: Map<string, Bubble>, view: View, layout: Layout}} Air */

const SHOWN_FOR = 2600;
const MOST_BUBBLES = 4;
const MOST_VOICES = 3;

/** The stage draws the others. @type {Record<string, string>} */
const REACTIONS = {
  monkey: gettext("Monkey!"),
  three_sides: gettext("Three sides!"),
  bravo: gettext("Bravo!"),
  groan: gettext("Oh no!"),
};

/** Calls `hear` with each remark made since the page opened. @param {(remark: Remark, view: View) => void} hear */
export function onRemark(hear) {
  onView((view, before) => {
    if (!before) return;
    const last = before.talk.at(-1)?.id ?? 0;
    for (const remark of view.talk) if (remark.id > last) hear(remark, view);
  });
}

/** @param {Air} air @param {string} words */
function burst({ bubbles }, words) {
  clearTimeout(bubbles.get(words)?.timer);
  bubbles.get(words)?.element.remove();
  bubbles.delete(words);
}

/** Someone's initial on their colour. @param {View} view @param {number | null} id */
function voiceOf(view, id) {
  const { name = "", colour } = seatOf(view, id) ?? {};
  const voice = document.createElement("i");
  voice.dataset.colour = String(colour);
  voice.textContent = initialOf(name) ?? "";
  return voice;
}

/** Puts a bubble by a seat, and lets it lean inward. A watcher's starts from the rail. @param {HTMLElement} element @param {number | null} id @param {Air} air */
function anchor(element, id, { layout, bubbles }) {
  const { x, y } = layout.places.get(id) ?? { x: layout.width / 2, y: layout.height };
  const lower = [...bubbles.values()].filter(
    (other) => other.element !== element && other.voices.at(-1) === id,
  );
  // At the far rail there is no room above, so bubbles start on the seat and stack downward.
  const tier = y < layout.height / 4 ? -lower.length : lower.length + 1.3;
  const style = { x: `${x}px`, y: `${y}px`, across: x / layout.width, tier };
  for (const [name, value] of Object.entries(style))
    element.style.setProperty(`--${name}`, String(value));
}

/** @param {Air} air @param {number | null} id @param {string} words */
function shout(air, id, words) {
  const { bubbles, view } = air;
  const bubble = bubbles.get(words) ?? { element: clone("bubble"), voices: [] };
  const { element, voices } = bubble;
  if (!voices.length) find(document, ".bubbles").prepend(element);
  bubbles.set(words, bubble);
  if (bubbles.size > MOST_BUBBLES) burst(air, [...bubbles.keys()][0]);
  // Once is enough for a screen reader, which would fall behind a chant.
  if (!voices.length) {
    const news = gettext("{name}: {text}", { name: nameOf(view, id), text: words });
    find(document, ".shout-news").replaceChildren(news);
  }
  voices.push(id);
  const latest = [...new Set([...voices].reverse())].slice(0, MOST_VOICES);
  find(element, ".voices").replaceChildren(...latest.map((voice) => voiceOf(view, voice)));
  setText(find(element, ".words"), words);
  setText(find(element, ".times"), voices.length > 1 ? `×${voices.length}` : "");
  setAttribute(element, "data-colour", String(seatOf(view, id)?.colour));
  element.style.setProperty("--times", String(voices.length));
  anchor(element, id, air);

  const balloon = find(element, ".balloon");
  for (const earlier of balloon.getAnimations()) earlier.cancel();
  const rising = [
    { transform: "translateY(0.5em) scale(0.6)" },
    { transform: "translateY(0.2em) scale(1.1)", offset: 0.05 },
    { transform: "translateY(0.15em) scale(1)", offset: 0.12 },
    { opacity: 1, offset: 0.85 },
    { transform: "translateY(-0.3em) scale(1)", opacity: 0 },
  ];
  playBetween(balloon, rising, 0, SHOWN_FOR);
  clearTimeout(bubble.timer);
  bubble.timer = window.setTimeout(burst, SHOWN_FOR, air, words);
}

/** @param {ReturnType<typeof import("./felt.js").startFelt>} felt */
export function startShouts(felt) {
  const bubbles = new Map();
  /** @type {Air | undefined} */
  let air;
  felt.lay((view, _, layout) => (air = { bubbles, view, layout }));
  onRemark(({ kind, seat, text }) => air && kind === "shout" && shout(air, seat, text));
  onReaction(({ kind, seat }) => air && kind in REACTIONS && shout(air, seat, REACTIONS[kind]));
}
