// Asking what became of the shoes that the player left before they ended.

import { Refusal, request } from "../../lib/api.js";
import { noteStandstill, openShoes } from "../journal.js";
import { isNoAnswer } from "../no-answer.js";
import { isUnsigned, isWellFormed, noteShoe } from "./notes.js";

/** @import { Shoe, ShoeWithShares } from "api" */
/** @import { Watch } from "../watch.js" */

/** @param {Watch} watch */
export async function askAfterShoes(watch) {
  for (const { id, seen, rival, table } of openShoes(watch.journal)) {
    const shoe = await askForShoe((rival ?? seen).commitment);
    if (shoe) await adoptShoe(watch, shoe, table);
    await watch.amend(({ shoes }) => shoes[id] && noteStandstill(shoes[id]));
  }
}

/**
 * Note a shoe away from its table.
 * @param {Watch} watch
 * @param {Shoe} shoe
 * @param {string} table Its name.
 * @param {{isOwn?: boolean}} [known]
 */
export async function adoptShoe(watch, shoe, table, { isOwn = false } = {}) {
  if (!isWellFormed(shoe)) return;
  const unsigned = await isUnsigned(shoe);
  await watch.amend((journal) => {
    const entry = noteShoe(journal, shoe, { table, unsigned });
    entry.isOwn ||= isOwn;
  });
}

/**
 * @param {string} commitment
 * @returns {Promise<ShoeWithShares | null>} Null if the house does not say.
 */
export function fetchShoe(commitment) {
  return askForShoe(commitment).catch((error) => {
    if (isNoAnswer(error)) return null;
    throw error;
  });
}

/**
 * @param {string} commitment
 * @returns {Promise<ShoeWithShares | null>} Null if the house refuses. It fails if no answer comes.
 */
export async function askForShoe(commitment) {
  try {
    return await request(`/shoes/${encodeURIComponent(commitment)}`);
  } catch (error) {
    if (error instanceof Refusal && !isNoAnswer(error)) return null;
    throw error;
  }
}
