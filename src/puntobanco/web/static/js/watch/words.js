// What the watch says of a check.

import { coups, figure } from "../lib/counts.js";

/** @param {{verified: number, coups: number}} tally */
export function verifiedWords(tally) {
  return `${figure(tally.verified)} of ${coups(tally.coups)} verified on this device`;
}
