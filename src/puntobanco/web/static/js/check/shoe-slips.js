// Holding the house to the slips that it signed for one coup.

import { canonicalJson } from "./canonical.js";
import { askedFaults, listed, stakesOf } from "./receipt.js";

/** @import { Fault } from "./findings.js" */
/** @import { ShoeReceipt, Slip } from "./shoe-shapes.js" */

/**
 * @param {Slip} slip
 * @returns {Generator<Fault>}
 */
export function* slipFaults(slip) {
  const { asked } = slip;
  if (!asked) return;
  yield* askedFaults(asked, slip, slip.bets);
  if (asked.place !== slip.place) {
    yield ["altered_bets", `The bets were asked for the coup at place ${asked.place}.`];
  }
}

/**
 * @param {ShoeReceipt} receipt
 * @param {Slip[]} slips
 * @returns {Generator<Fault>}
 */
export function* settlementFaults(receipt, slips) {
  const settled = stakesOf(receipt);
  for (const { revision, bets } of slips) {
    if (revision > receipt.revision) {
      const detail = `Revision ${receipt.revision} was settled, though ${revision} replaced it.`;
      yield ["altered_bets", detail];
    } else if (revision === receipt.revision && canonicalJson(bets) !== canonicalJson(settled)) {
      yield ["altered_bets", `The bets on the slip were ${listed(bets)}, not ${listed(settled)}.`];
    }
  }
}

/**
 * Whether the newest slip has bets. A withdrawal replaces only a lower revision.
 * @param {Slip[]} slips
 */
export function betsStand(slips) {
  const newest = newestRevision(slips);
  return slips.some(({ revision, bets }) => revision === newest && Object.keys(bets).length);
}

/** @param {{revision: number}[]} records */
export function newestRevision(records) {
  return Math.max(-1, ...records.map(({ revision }) => revision));
}
