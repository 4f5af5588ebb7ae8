// Holding the house to the slips that it signed for one coup of a shared shoe.

import { settlementFaults } from "./terms.js";

/** @import { Fault, Findings } from "./findings.js" */
/** @import { Slip } from "./reading/fields.js" */
/** @import { Shoe } from "./shoe.js" */
/** @import { Turn } from "./walk.js" */

/**
 * @param {Turn} turn
 * @param {Shoe} shoe
 * @param {Findings} findings
 * @returns {Generator<Fault>}
 */
export function* betFaults({ at, slips, withdrawals, held, recorded }, shoe, findings) {
  const { withheld, server_seed } = shoe.record;
  const signed = [...slips, ...withdrawals];
  const receipts = [...recorded, ...held];
  for (const receipt of receipts) for (const slip of signed) yield* settlementFaults(receipt, slip);
  if (slips.length && newestRevision([...receipts, ...withdrawals]) > newestRevision(slips)) {
    findings.note({ key: "note.bets_changed", series: shoe.name });
  }
  if (receipts.length || withheld || !betsStand(signed) || shoe.hasLost(at)) return;
  if (server_seed || at < shoe.nextPlace) yield { key: "dropped_bet.unsettled" };
  else findings.couldNotCheck({ key: "note.bets_wait", series: shoe.name });
}

/**
 * Whether the newest slip has bets. A withdrawal replaces only a lower revision.
 * @param {Slip[]} slips
 */
function betsStand(slips) {
  const newest = newestRevision(slips);
  return slips.some(({ revision, bets }) => revision === newest && Object.keys(bets).length);
}

/** @param {{revision: number}[]} records */
function newestRevision(records) {
  return Math.max(-1, ...records.map(({ revision }) => revision));
}
