// Money is integer cents everywhere; this is how it is shown.

import { LOCALE, t } from "./words.js";

/** @type {Intl.NumberFormatOptions} */
const DOLLARS = { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" };
const EXACT = new Intl.NumberFormat(LOCALE, DOLLARS);
const WHOLE = new Intl.NumberFormat(LOCALE, { ...DOLLARS, minimumFractionDigits: 0 });
const SIGNED = new Intl.NumberFormat(LOCALE, { ...DOLLARS, signDisplay: "exceptZero" });

/**
 * @param {number} cents
 * @returns {string} As in `$1,234.50`.
 */
export function formatCents(cents) {
  return write(EXACT, cents);
}

/**
 * @param {number} cents
 * @returns {string} As in `$25` or `$2.50`.
 */
export function shortCents(cents) {
  return write(cents % 100 ? EXACT : WHOLE, cents);
}

/**
 * @param {number} cents
 * @returns {string} As in `+$9.50`, `−$10.00` or `$0.00`.
 */
export function signedCents(cents) {
  return write(SIGNED, cents);
}

/**
 * @param {Intl.NumberFormat} format
 * @param {number} cents
 */
function write(format, cents) {
  // `Intl` would give -0 a sign, and its minus is a hyphen.
  return format.format(cents === 0 ? 0 : cents / 100).replace("-", "−");
}

export const NOT_AN_AMOUNT = t("Type an amount with at most two decimals, such as 50 or 12.50.");

// Whole dollars, plain or in threes, then one or two decimals after a point or a comma.
const AMOUNT = /^(\d{0,9}|[1-9]\d{0,2}(?:,\d{3}){1,2}(?!,))(?:[.,](\d{0,2}))?$/;

/**
 * Read dollars as people type them: `$1,000`, ` 12.5 `, `12,50`.
 * @param {string} text
 * @returns {number | null} Cents, or null if the text is no amount or could be two.
 */
export function parseAmount(text) {
  const bare = text.normalize("NFKC").replace(/^\s*\$?\s*|\s*\$?\s*$/g, "");
  const parts = AMOUNT.exec(bare.replace(/(?<=\d) (?=\d{3}\b)/g, ""));
  if (!parts || !/\d/.test(bare)) return null;
  const [, dollars, decimals = ""] = parts;
  return Number(dollars.replaceAll(",", "")) * 100 + Number(decimals.padEnd(2, "0"));
}
