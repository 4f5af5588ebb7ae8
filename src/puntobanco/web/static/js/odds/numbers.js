// Chances and changes as text.

import { LOCALE } from "../lib/words.js";

const PLACES = { minimumFractionDigits: 4, maximumFractionDigits: 4 };

/** @param {Intl.NumberFormatOptions} options */
function formatter(options) {
  const { format } = new Intl.NumberFormat(LOCALE, { ...PLACES, ...options });
  return (/** @type {number} */ number) => format(number).replace("-", "−");
}

export const decimal = formatter({});
export const percent = formatter({ style: "percent" });
const signed = formatter({ signDisplay: "exceptZero" });

/** @param {number} change Of a share, shown in percentage points. */
export const points = (change) => signed(change * 100);

/**
 * One `n/d` less another, in lowest terms.
 * @param {string} from
 * @param {string} less
 */
export function difference(from, less) {
  const [a = 0n, b = 1n, c = 0n, d = 1n] = `${from}/${less}`.split("/").map(BigInt);
  const [top, bottom] = [a * d - c * b, b * d];
  let [divisor, rest] = [bottom, top < 0n ? -top : top];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return `${top / divisor}/${bottom / divisor}`;
}
