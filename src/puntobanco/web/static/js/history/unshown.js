// Deals whose cards a table has not shown yet. The table's page saves each until it has.

import { orderName } from "../lib/orders.js";
import { load, onChangeElsewhere } from "../lib/storage.js";
import { faceDown, faceDownName } from "../shared/face-down.js";

/**
 * @typedef {object} UnshownDeal
 * @property {string} address Of its table.
 * @property {string} tableName
 * @property {boolean} isShared
 * @property {[string, string]} filter The API's, to leave it out.
 */

/** A shared coup also lapses by itself. */
const LOOK_MS = 1_000;

/**
 * @param {string} playerId
 * @param {Record<string, string>} tableNames By id.
 * @param {() => void} onChange Called when another tab begins a deal or shows one.
 * @returns {() => UnshownDeal[]} Gives those that there are at the moment.
 */
export function followUnshown(playerId, tableNames, onChange) {
  const unshown = () => [...soloDeals(playerId, tableNames), ...sharedCoups(playerId)];
  let known = JSON.stringify(unshown());
  function look() {
    const before = known;
    known = JSON.stringify(unshown());
    if (known !== before) onChange();
  }
  for (const id of Object.keys(tableNames)) onChangeElsewhere(orderName(playerId, id), look);
  onChangeElsewhere(faceDownName(playerId), look);
  setInterval(look, LOOK_MS);
  return unshown;
}

/**
 * @param {string} playerId
 * @param {Record<string, string>} tableNames
 * @returns {UnshownDeal[]}
 */
function soloDeals(playerId, tableNames) {
  return Object.entries(tableNames).flatMap(([id, tableName]) => {
    const key = load(orderName(playerId, id))?.key;
    if (!key) return [];
    return [{ address: `/tables/${id}`, tableName, isShared: false, filter: ["without", key] }];
  });
}

/**
 * @param {string} playerId
 * @returns {UnshownDeal[]}
 */
function sharedCoups(playerId) {
  return faceDown(playerId)
    .toSorted((one, other) => one.address.localeCompare(other.address))
    .map(({ address, tableName, place }) => ({
      address,
      tableName,
      isShared: true,
      filter: ["without_place", place],
    }));
}
