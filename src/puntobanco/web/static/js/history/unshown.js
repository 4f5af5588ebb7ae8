// Deals whose cards a table has not shown yet. The table's seat saves each until it has.

import { orderName } from "../lib/orders.js";
import { load, onChangeElsewhere } from "../lib/storage.js";

/** @typedef {{tableId: string, tableName: string, key: string}} UnshownDeal */

/**
 * @param {string} playerId
 * @param {Record<string, string>} tableNames By id.
 * @param {() => void} onChange Called when another tab begins a deal or shows one.
 * @returns {() => UnshownDeal[]} Gives those that there are at the moment.
 */
export function followUnshown(playerId, tableNames, onChange) {
  const nameAt = (/** @type {string} */ tableId) => orderName(playerId, tableId);
  for (const tableId of Object.keys(tableNames)) onChangeElsewhere(nameAt(tableId), onChange);
  return () =>
    Object.entries(tableNames)
      .map(([tableId, tableName]) => ({ tableId, tableName, key: load(nameAt(tableId))?.key }))
      .filter(({ key }) => key);
}
