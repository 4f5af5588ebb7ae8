// Bounding what is kept after a check. Nothing that has failed or is unchecked is dropped.

import { Held } from "../held.js";
import { hasFailed, idOf, isChecked } from "../journal.js";

/** @import { Entry } from "../journal.js" */
/** @import { Watch } from "../watch.js" */

const VERIFIED_RECEIPTS_KEPT = 10_000;
const VERIFIED_PAIRS_KEPT = 100;
const VERIFIED_SHOES_KEPT = 50;

/** @param {Watch} watch */
export async function thinOut(watch) {
  await thinOutKind(watch, "pairs", VERIFIED_PAIRS_KEPT, VERIFIED_RECEIPTS_KEPT);
  // A shoe's receipts are few.
  await thinOutKind(watch, "shoes", VERIFIED_SHOES_KEPT, Infinity);
}

/**
 * The oldest verified series are forgotten, and those past so many receipts keep only their last.
 * @param {Watch} watch
 * @param {"pairs" | "shoes"} kind
 * @param {number} seriesKept
 * @param {number} receiptsKept
 */
async function thinOutKind(watch, kind, seriesKept, receiptsKept) {
  const { player, lastChecked } = watch.journal;
  /** @type {Entry[]} */
  const entries = Object.values(watch.journal[kind]);
  const verified = entries.filter((entry) => isChecked(entry) && !hasFailed(watch.journal, entry));
  let newerReceipts = 0;
  for (const [newer, entry] of verified.reverse().entries()) {
    const held = new Held(player, entry);
    if (newer >= seriesKept && !lastChecked.includes(idOf(entry))) {
      await watch.amend((journal) => Reflect.deleteProperty(journal[kind], idOf(entry)));
      await held.erase();
    } else if (newerReceipts >= receiptsKept) {
      await held.keepOnlyLastReceipt();
    } else if (kind === "shoes" && newer > 0) {
      await held.eraseLists();
    }
    newerReceipts += entry.receipts;
  }
}
