// Amounts are integer hundredths of a chip, written and read as in table/rules/chips.py.

export const CHIP = 100;

// A separator counts only before exactly three digits, so "1,5" is never read as fifteen.
const WHOLE_CHIPS = /^(?:\d{1,12}|[1-9]\d{0,2}(?:[,\s']\d{3}){1,3})$/;

/**
 * Such as "1,000" or "9.50". With `signed`, a gain has a plus sign.
 * @param {number} amount
 */
export function formatChips(amount, { signed = false } = {}) {
  const sign = amount < 0 ? "−" : signed && amount ? "+" : "";
  const hundredths = Math.abs(amount) % CHIP;
  const whole = String((Math.abs(amount) - hundredths) / CHIP).replace(/\B(?=(\d{3})+$)/g, ",");
  return sign + whole + (hundredths ? `.${String(hundredths).padStart(2, "0")}` : "");
}

/** Short enough for a seat on a phone: "250", "1.5K". It never rounds up. @param {number} amount */
export function brief(amount) {
  const chips = Math.abs(amount) / CHIP;
  const [size, mark] = chips >= 1e6 ? [1e6, "M"] : chips >= 1e3 ? [1e3, "K"] : [1, ""];
  const tenths = Math.floor((chips * 10) / size);
  return `${tenths < 100 ? tenths / 10 : Math.floor(tenths / 10)}${mark}`;
}

/**
 * Whole chips as people type them ("1000", "1,000", "1 000"), in hundredths, or null.
 * @param {string} text
 */
export function parseChips(text) {
  return WHOLE_CHIPS.test(text.trim()) ? Number(text.replace(/\D/g, "")) * CHIP : null;
}
