// How far this browser has got at a shared table, so that a reload goes on from there.

import { insist } from "../lib/api.js";
import { load, save } from "../lib/storage.js";

/** @import { RoomCoup, Shoe } from "api" */

/** One for all tables, as it is some kilobytes and matters for seconds. */
const SHOE = "shoe-shown";

/** @param {Shoe | null} shoe */
export function keepShown(shoe) {
  save(SHOE, shoe);
}

/**
 * @param {RoomCoup} coup
 * @returns {Shoe | null} The shoe as it stood before this coup, if that is how it was last shown.
 */
export function shoeBefore(coup) {
  const shoe = load(SHOE);
  return shoe?.commitment === coup.commitment && shoe.dealt.length === coup.number - 1
    ? shoe
    : null;
}

/**
 * @param {string} playerId
 * @param {string} path
 * @param {number | null} after The coup that bets now held will follow, or null if none are.
 */
export function keepStaked(playerId, path, after) {
  save(`staked.${playerId}.${path}`, after);
}

/**
 * @param {string} playerId
 * @param {string} path
 * @returns {Promise<RoomCoup[]>} The player's coup, if it was dealt and never shown here.
 */
export async function unshownCoups(playerId, path) {
  const after = load(`staked.${playerId}.${path}`);
  if (after === null) return [];
  /** @type {{coups: RoomCoup[]}} */
  const { coups } = await insist(`${path}?after=${after}`);
  return coups.slice(0, 1).filter(({ yours }) => yours);
}
