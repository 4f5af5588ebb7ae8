// Where a deal is saved from before it is sent until its cards are shown.

/**
 * @param {string} playerId
 * @param {string} tableId
 * @returns {string} Its name in storage.
 */
export function orderName(playerId, tableId) {
  return `order.${playerId}.${tableId}`;
}
