// People's names, which may be in any script.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Someone's words, ready to go in a sentence. Right-to-left letters would take the numbers and
 * punctuation around them along, so they go between Unicode's isolating marks.
 * @param {string} words
 */
export const isolate = (words) => (RIGHT_TO_LEFT.test(words) ? `\u2068${words}\u2069` : words);

/** The first character as a reader sees it: a flag or an emoji may be several. @param {string} name */
export function initialOf(name) {
  if (!Intl.Segmenter) return [...name][0]?.toUpperCase();
  return [...new Intl.Segmenter().segment(name)][0]?.segment.toUpperCase();
}
