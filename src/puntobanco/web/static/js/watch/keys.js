// Where in the store each thing is kept.

/** The player that this browser last was. */
export const LAST_PLAYER = "last-player";
export const JOURNALS = "journal/";

/** Numbers are padded, so that their keys sort in order. */
export const padded = (/** @type {number} */ number) => String(number).padStart(16, "0");

/** @param {string} player */
export function journalKey(player) {
  return `${JOURNALS}${player}/`;
}

/** @param {string} player The prefix of everything but the journal. */
export function recordsKey(player) {
  return `records/${player}/`;
}

/**
 * @param {string} player
 * @param {string} hash
 */
export function rulesKey(player, hash) {
  return `${recordsKey(player)}rules/${hash}`;
}

/**
 * The prefix of a pair's receipts, or of those for one nonce.
 * @param {string} player
 * @param {number} pair
 * @param {number} [nonce]
 */
export function heldKey(player, pair, nonce) {
  return `${recordsKey(player)}held/${padded(pair)}/${nonce === undefined ? "" : padded(nonce)}`;
}

/**
 * The house's export of a pair that failed.
 * @param {string} player
 * @param {number} pair
 */
export function exportKey(player, pair) {
  return `${recordsKey(player)}export/${padded(pair)}`;
}
