// A shoe's part of the evidence: the house's record, with what this device saw and holds.

import { recordsOf, shoeRecord, Withheld } from "./house-record.js";
import { ShoeRecords } from "./shoe-records.js";

/** @import { HouseRecord } from "./house-record.js" */
/** @import { HeldInShoe, ShoeNote, Slip } from "./shoe-types.js" */

/**
 * @typedef {object} ShoeSource
 * @property {ShoeNote} note
 * @property {Slip[]} slips
 * @property {HeldInShoe[]} held
 * @property {HouseRecord | Withheld} house
 */

/**
 * @param {string} player
 * @param {ShoeNote} note
 * @param {{ask: boolean}} options
 * @returns {Promise<ShoeSource>}
 */
export async function gatherShoe(player, note, { ask }) {
  const records = new ShoeRecords(player, note);
  // These first, or a coup dealt in between would look as if the house had dropped it.
  const [slips, held] = await Promise.all([records.slips(), records.receipts()]);
  const kept = await records.failedExport();
  return { note, slips, held, house: await shoeRecord(player, note, { kept, ask }) };
}

/**
 * @param {ShoeSource} source
 * @returns {AsyncGenerator<any>}
 */
export async function* shoeEvidence({ note, slips, held, house }) {
  const seen = {
    ...note.seen,
    rules_hash: note.rulesHash,
    contribution: note.counted === note.offered ? note.offered : null,
    client_seed: note.clientSeed,
    shown: note.shown,
    dealt: note.dealt,
  };
  const isWithheld = house instanceof Withheld;
  yield isWithheld ? withheldShoe(note, seen) : { ...house.seeds, seen, withheld: undefined };
  for (const slip of slips) yield { record: "slip", ...slip };
  for (const receipt of held) yield { record: "held", ...receipt };
  if (!isWithheld) yield* recordsOf(house, "withdrawal", "coup");
}

/**
 * @param {ShoeSource} source
 * @returns {Promise<number>} On how many coups the house's last slip is not one held here.
 */
export async function changedElsewhere({ slips, house }) {
  if (house instanceof Withheld) return 0;
  const revisions = new Map(slips.map(({ place, revision }) => [place, revision]));
  let count = 0;
  for await (const { place, revision } of recordsOf(house, "withdrawal", "coup")) {
    if (revisions.get(place) !== revision) count += 1;
  }
  return count;
}

/**
 * @param {ShoeNote} note
 * @param {object} seen
 */
function withheldShoe(note, seen) {
  return {
    record: "shoe",
    room: note.room,
    shoe: note.number,
    ...(note.rival ?? note.seen),
    rules_hash: note.rulesHash,
    contributions: note.rival ? [] : note.contributions,
    client_seed: note.rival ? null : note.clientSeed,
    shown: note.shown,
    dealt: [],
    server_seed: note.lostSeed ?? null,
    closing: null,
    seen,
    withheld: true,
  };
}
