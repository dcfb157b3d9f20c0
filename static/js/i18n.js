// The page's own words, from the catalogue that came with it. `{name}` marks where a value goes.

/** @typedef {Record<string, string | number>} Values */

/** @type {{messages: Record<string, string | string[]>, plurals: number[]}} */
const { messages, plurals } = JSON.parse(
  globalThis.document?.getElementById("catalogue")?.textContent ?? '{"messages":{},"plurals":[]}',
);

/** @param {string} text @param {Values} values */
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} text @param {Values} [values] */
export function gettext(text, values = {}) {
  const translated = messages[text];
  return fill(typeof translated === "string" ? translated : text, values);
}

/**
 * `{count}` is filled in too.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const form = plurals[count < 100 ? count : 100 + (count % 100)];
  return fill(messages[one]?.[form] ?? (count === 1 ? one : many), { count, ...values });
}
