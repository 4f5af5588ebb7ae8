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
