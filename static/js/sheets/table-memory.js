// What this browser remembers about the table on this page, whatever becomes of the table's link.

import { find } from "../dom.js";
import { recall, remember } from "../storage.js";

/** @param {string} topic */
const keyFor = (topic) => `${topic}:${find(document, "meta[name=table]", HTMLMetaElement).content}`;

/**
 * @param {string} topic
 * @param {string} [otherKey] Where to look if nothing is kept under the table's own key.
 * @returns {object}
 */
export function recallAbout(topic, otherKey) {
  try {
    return JSON.parse(recall(keyFor(topic)) ?? (otherKey && recall(otherKey)) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} topic @param {object} memory */
export function rememberAbout(topic, memory) {
  const text = JSON.stringify(memory);
  if (text !== recall(keyFor(topic))) remember(keyFor(topic), text);
}
