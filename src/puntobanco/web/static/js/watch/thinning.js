// Bounding what is kept after a check. Nothing that has failed or is unchecked is dropped.

import { hasFailed, isChecked } from "./journal.js";
import { heldKey } from "./keys.js";
import { ShoeRecords } from "./shoe-records.js";
import { erase, readAll } from "./store.js";

/** @import { Watch } from "./watch.js" */

const VERIFIED_RECEIPTS_KEPT = 10_000;
const VERIFIED_PAIRS_KEPT = 100;
const VERIFIED_SHOES_KEPT = 50;

/**
 * An older verified pair keeps only its last receipt, whose chain of hashes still pins every coup
 * before it. The oldest are forgotten.
 * @param {Watch} watch
 */
export async function thinOutPairs(watch) {
  const { player, pairs, lastChecked } = watch.journal;
  const newestFirst = Object.values(pairs)
    .filter((pair) => isChecked(pair) && !hasFailed(watch.journal, pair))
    .reverse();
  let newerReceipts = 0;
  for (const [place, { number, receipts }] of newestFirst.entries()) {
    if (place >= VERIFIED_PAIRS_KEPT && !lastChecked.includes(number)) {
      await erase(heldKey(player, number));
      await watch.amend((journal) => delete journal.pairs[number]);
    } else if (newerReceipts >= VERIFIED_RECEIPTS_KEPT) {
      const last = (await readAll(heldKey(player, number))).at(-1);
      if (last) await erase(heldKey(player, number), heldKey(player, number, last.nonce));
    }
    newerReceipts += receipts;
  }
}

/** @param {Watch} watch */
export async function thinOutShoes(watch) {
  const { player, shoes, lastChecked } = watch.journal;
  const oldest = Object.values(shoes)
    .filter((note) => isChecked(note) && !hasFailed(watch.journal, note))
    .slice(0, -VERIFIED_SHOES_KEPT)
    .filter(({ id }) => !lastChecked.includes(id));
  for (const note of oldest) {
    await watch.amend((journal) => delete journal.shoes[note.id]);
    await new ShoeRecords(player, note).erase();
  }
}
