// This browser's own memory. Some browsers have none, refuse it or run out of it, and then it forgets.

/** The text kept under `key`, or null. @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Whoever asked still has it, for as long as the page is open.
  }
}
