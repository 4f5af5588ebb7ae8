// Whether a receipt or a slip is on the terms that were promised and asked for. These checks need
// no revealed seed, so the watch makes them too, as each answer arrives.

import { canonicalJson } from "./signed.js";

/** @import { Stakes } from "../lib/types.js" */
/** @import { Fault } from "./findings.js" */
/** @import { Asked, Receipt, Slip } from "./reading/fields.js" */

/**
 * What holds for a whole series, as far as it is known. Only a shoe is tied to one table's rules.
 * @typedef {{commitment: string, client_seed?: string | null, rules_hash?: string}} Terms
 */

/**
 * @param {Receipt | Slip} given
 * @param {Terms} terms
 * @returns {Generator<Fault>}
 */
export function* termFaults(given, { commitment, client_seed, rules_hash }) {
  if (given.commitment !== commitment) yield { key: "swapped_commitment.of_coup" };
  if (client_seed && given.client_seed !== client_seed) {
    yield { key: "altered_client_seed.other", due: client_seed, given: given.client_seed };
  }
  if (rules_hash && given.rules_hash !== rules_hash) yield { key: "swapped_rules.of_bets" };
}

/**
 * @param {Receipt} receipt Of a solo coup.
 * @returns {Generator<Fault>}
 */
export function* dealFaults(receipt) {
  const { asked, nonce } = receipt;
  if (!asked) return;
  yield* askedFaults(asked, receipt, stakesOf(receipt));
  if (asked.nonce !== nonce) yield { key: "skipped_nonce.asked", due: asked.nonce, given: nonce };
}

/**
 * @param {Slip} slip
 * @returns {Generator<Fault>}
 */
export function* slipFaults(slip) {
  const { asked, place } = slip;
  if (!asked) return;
  yield* askedFaults(asked, slip, slip.bets);
  if (asked.place !== place) yield { key: "altered_bets.place", place: asked.place };
}

/**
 * A revision later than the slip's is another device's change, or one whose answer was lost.
 * @param {Receipt} receipt Of a shared coup.
 * @param {Slip} slip For that coup.
 * @returns {Generator<Fault>}
 */
export function* settlementFaults(receipt, { revision, bets }) {
  const stakes = stakesOf(receipt);
  if (revision > receipt.revision) {
    yield { key: "altered_bets.revision", due: revision, given: receipt.revision };
  } else if (revision === receipt.revision && canonicalJson(bets) !== canonicalJson(stakes)) {
    yield { key: "altered_bets.slip", dueStakes: bets, stakes };
  }
}

/**
 * @param {Asked} asked
 * @param {Receipt | Slip} given
 * @param {Stakes} stakes Those that were taken.
 * @returns {Generator<Fault>}
 */
function* askedFaults(asked, given, stakes) {
  if (asked.commitment !== given.commitment) yield { key: "swapped_commitment.asked" };
  if (asked.rules_hash !== given.rules_hash) yield { key: "swapped_rules.shown" };
  const dueStakes = withoutZeros(asked.bets);
  if (canonicalJson(dueStakes) !== canonicalJson(stakes)) {
    yield { key: "altered_bets.asked", dueStakes, stakes };
  }
}

/** @type {(receipt: Pick<Receipt, "bets">) => Stakes} */
export function stakesOf({ bets }) {
  return Object.fromEntries(Object.entries(bets).map(([id, bet]) => [id, bet.stake_cents]));
}

/** @type {(stakes: Stakes) => Stakes} */
export function withoutZeros(stakes) {
  return Object.fromEntries(Object.entries(stakes).filter(([, cents]) => cents));
}
