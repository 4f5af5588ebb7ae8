// Whether a series has the seeds that were promised, and the cards that they give.

import { jointClientSeed } from "./game/shoe.js";
import { sha256 } from "./sha256.js";

/** @import { Fault } from "./findings.js" */
/** @typedef {{commitment: string, client_seed?: string | null}} Seeds */

/**
 * @param {Seeds & {server_seed?: string | null, seen?: Seeds | null}} series
 * @returns {Generator<Fault>}
 */
export function* seedFaults({ commitment, client_seed, server_seed, seen }) {
  if (server_seed && sha256(server_seed) !== commitment) yield { key: "swapped_server_seed.hash" };
  if (seen && seen.commitment !== commitment) yield { key: "swapped_commitment.seen" };
  if (client_seed && seen?.client_seed && seen.client_seed !== client_seed) {
    yield { key: "altered_client_seed.other", due: seen.client_seed, given: client_seed };
  }
}

/**
 * @param {Seeds & {contributions: string[]}} shoe One that has been shuffled.
 * @param {string | null} [own] This device's contribution, if the house accepted it.
 * @returns {Generator<Fault>}
 */
export function* contributionFaults({ commitment, contributions, client_seed }, own) {
  if (client_seed !== jointClientSeed(commitment, contributions)) {
    yield { key: "altered_client_seed.not_joint" };
  }
  if (own && !contributions.includes(own)) yield { key: "altered_client_seed.left_out" };
}

/**
 * @param {string[]} order The cards that the seeds give.
 * @param {number} place
 * @param {string} given The cards said to start there, with spaces between.
 * @returns {Fault[]}
 */
export function misdealt(order, place, given) {
  const due = order.slice(place, place + given.split(" ").length).join(" ");
  if (due === given) return [];
  return [due ? { key: "wrong_cards.seeds", due, given } : { key: "wrong_cards.past_end", given }];
}
