// Dealing every finished pair and shoe again.

import { builtInRules } from "./house-record.js";
import { duePairs, dueShoes, openShoes } from "./journal.js";
import { checkLostPairs, checkPair } from "./pair-checks.js";
import { noticeOverShoe, publishedNotices } from "./restores.js";
import { Round } from "./round.js";
import { fetchShoe } from "./shoe-asking.js";
import { checkShoe } from "./shoe-checks.js";
import { thinOutPairs, thinOutShoes } from "./thinning.js";

/** @import { Watch } from "./watch.js" */

/**
 * @param {Watch} watch
 * @param {(coups: number) => void} onProgress
 */
export async function checkWhatIsDue(watch, onProgress) {
  const [knownRules, notices] = await Promise.all([
    builtInRules(),
    publishedNotices(watch.journal),
  ]);
  const round = new Round(watch, knownRules, onProgress);
  for (const notice of notices) await checkLostPairs(round, notice);
  for (const pair of duePairs(watch.journal)) await checkPair(round, pair);
  const due = new Set(dueShoes(watch.journal));
  for (const note of openShoes(watch.journal)) {
    const mayBeLost = note.isOwn && noticeOverShoe(notices, note);
    if (mayBeLost && !(await fetchShoe(note.seen.commitment))) due.add(note);
  }
  for (const note of due) await checkShoe(round, note, noticeOverShoe(notices, note));
  await thinOutPairs(watch);
  await thinOutShoes(watch);
}
