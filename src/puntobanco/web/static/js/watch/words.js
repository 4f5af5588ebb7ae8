// Counts, as the watch says them.

/** @param {number} count */
export function figure(count) {
  return count.toLocaleString("en-US");
}

/**
 * @param {number} count
 * @returns {string} As in `1 coup` or `1,200 coups`.
 */
export function coups(count) {
  return `${figure(count)} coup${count === 1 ? "" : "s"}`;
}

/** @param {{verified: number, coups: number}} tally */
export function verifiedWords(tally) {
  return `${figure(tally.verified)} of ${coups(tally.coups)} verified on this device`;
}
