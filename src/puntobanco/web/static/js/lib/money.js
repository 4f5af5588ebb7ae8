// Money is integer cents everywhere; this is how it is shown.

/**
 * @param {number} cents
 * @returns {string} As in `$1,234.50`.
 */
export function formatCents(cents) {
  const size = Math.abs(cents);
  const dollars = Math.floor(size / 100).toLocaleString("en-US");
  return `${cents < 0 ? "−" : ""}$${dollars}.${String(size % 100).padStart(2, "0")}`;
}

/**
 * @param {number} cents
 * @returns {string} As in `$25` or `$2.50`.
 */
export function shortCents(cents) {
  return formatCents(cents).replace(/\.00$/, "");
}

/**
 * @param {number} cents
 * @returns {string} As in `+$9.50`, `−$10.00` or `$0.00`.
 */
export function signedCents(cents) {
  return (cents > 0 ? "+" : "") + formatCents(cents);
}

export const NOT_AN_AMOUNT = "Type an amount with at most two decimals, such as 50 or 12.50.";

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
