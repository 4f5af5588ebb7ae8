// Checking a seed pair that is over.

import { gather } from "./evidence.js";
import { Withheld } from "./house-record.js";
import { duePairs, hasFailed, noteReuse, pairOf, raise } from "./journal.js";
import { exportKey } from "./keys.js";
import { keepNotice, lastPairsBefore } from "./restores.js";
import { write } from "./store.js";
import { coupsIn, isDamning, lost, markRetired, retiringNotice, verdictOf } from "./verdict.js";

/** @import { Notice } from "../check/restores.js" */
/** @import { Pair } from "./journal.js" */
/** @import { Round } from "./round.js" */

/**
 * @param {Round} round
 * @param {Pair} pair
 * @returns {Promise<Notice | undefined>} That of the restore which retired it.
 */
export async function checkPair(round, pair) {
  const { player } = round.watch.journal;
  const source = await gather(player, pair, { ask: true });
  const report = await round.audit([source], []);
  const counted = coupsIn(report);
  const verdict = verdictOf(source.house, report, round.knownRules, {
    receipts: pair.receipts,
    elsewhere: Math.max(0, counted - source.held.length),
  });
  const notice = retiringNotice(source.house, report);
  const recorded = counted - (report?.undone ?? 0);
  const undone = Math.max(report?.undone ?? 0, pair.coups - recorded, pair.verdict?.undone ?? 0);
  if (notice) markRetired(verdict, source.house, undone);
  const house = source.house instanceof Withheld ? null : source.house;
  if (house && isDamning(verdict)) await write(exportKey(player, pair.number), house.file);
  await round.watch.amend((journal) => {
    round.note(journal, pair.number, pairOf(journal, pair.number), verdict, recorded);
    if (house) {
      // The device may have been away when this pair was committed to.
      pairOf(journal, pair.number).commitment = house.seeds.commitment;
      noteReuse(journal, house.seeds.commitment);
    }
    const closedAt = house?.seeds.closing?.coups ?? pair.coups;
    if (notice) {
      keepNotice(journal, notice);
    } else if (closedAt < pair.coups) {
      const detail = `The house had counted ${pair.coups} coups, and closed at ${closedAt}.`;
      raise(journal, "dropped_coup", detail, pair.number);
    }
  });
  return notice;
}

/**
 * A restore accounts for the numbers between the last pair that it retired and its own first.
 * @param {Round} round
 * @param {Notice} notice
 */
export async function checkLostPairs(round, notice) {
  const watch = round.watch;
  const due = () => duePairs(watch.journal).filter(({ number }) => number < notice.first_number);
  if (watch.journal.active < notice.first_number - 1 || !due().length) return;
  const [last, before] = await lastPairsBefore(notice);
  if (!last) return;
  // These two may have been checked as they stood before the restore.
  if (watch.journal.pairs[before]) await checkPair(round, watch.journal.pairs[before]);
  await watch.amend((journal) => pairOf(journal, last));
  const retiring = await checkPair(round, watch.journal.pairs[last]);
  if (retiring?.signature !== notice.signature) return;
  for (const pair of due().filter(({ number }) => number > last)) await losePair(round, pair);
}

/**
 * @param {Round} round
 * @param {Pair} pair
 */
async function losePair(round, pair) {
  const source = await gather(round.watch.journal.player, pair, { ask: false });
  const report = await round.audit([source], []);
  const known = { receipts: pair.receipts, elsewhere: 0 };
  const verdict = lost(verdictOf(source.house, report, round.knownRules, known), pair.coups);
  await round.watch.amend((journal) => {
    round.note(journal, pair.number, pairOf(journal, pair.number), verdict, 0);
    // It was only supposed from the jump in the numbers.
    if (!pair.seen && !hasFailed(journal, pair)) delete journal.pairs[pair.number];
  });
}
