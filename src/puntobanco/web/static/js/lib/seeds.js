// The player's half of a seed pair.

import { insist, Refusal } from "./api.js";
import { randomToken } from "./random.js";

/** @import { ActivePair, Seeds } from "./types.js" */

/**
 * The active pair, starting the first if there is none. The client seed is made only after the
 * commitment has arrived, so the server cannot have chosen its seed to suit it.
 * @returns {Promise<ActivePair>}
 */
export async function activePair() {
  /** @type {Seeds} */
  const seeds = await insist("/seeds");
  if (seeds.active) return seeds.active;
  const body = { client_seed: randomToken(), next_commitment: seeds.next_commitment };
  try {
    return (await insist("/seeds/rotate", { body })).active;
  } catch (error) {
    const anotherTabWasFirst = error instanceof Refusal && error.code === "stale_next_commitment";
    if (anotherTabWasFirst) return activePair();
    throw error;
  }
}
