// Bounding what is kept after a check. Nothing that has failed or is unchecked is dropped.

import { forgottenKey, Held } from "../held.js";
import { entriesOf, hasFailed, idOf, isChecked } from "../journal.js";
import { read, update } from "../store.js";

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
  await countForgotten(watch);
}

/** @param {Watch} watch One that was asked for again counts only as the journal has it. */
async function countForgotten(watch) {
  const forgotten = { ...(await read(forgottenKey(watch.journal.player))) };
  for (const entry of entriesOf(watch.journal)) delete forgotten[idOf(entry)];
  const forgottenCoups = Object.values(forgotten).reduce((sum, coups) => sum + coups, 0);
  if (forgottenCoups === watch.journal.forgottenCoups) return;
  await watch.amend((journal) => Object.assign(journal, { forgottenCoups }));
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
  // Shoes are in the order met, so old ones from other devices would push out this one's receipts.
  if (kind === "shoes") verified.sort((a, b) => Math.sign(a.receipts) - Math.sign(b.receipts));
  let newerReceipts = 0;
  for (const [newer, entry] of verified.reverse().entries()) {
    const held = new Held(player, entry);
    if (newer >= seriesKept && !lastChecked.includes(idOf(entry))) {
      const id = idOf(entry);
      await update(forgottenKey(player), (/** @type {object} */ all) => ({
        ...all,
        [id]: entry.coups,
      }));
      await watch.amend((journal) => {
        Reflect.deleteProperty(journal[kind], id);
        delete journal.backlog[id];
      });
      await held.erase();
    } else if (newerReceipts >= receiptsKept) {
      await held.keepOnlyLastReceipt();
    } else if (kind === "shoes" && newer > 0) {
      await held.eraseLists();
    }
    newerReceipts += entry.receipts;
  }
}
