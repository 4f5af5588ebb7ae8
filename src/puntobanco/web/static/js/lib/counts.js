// Counts as text.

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
