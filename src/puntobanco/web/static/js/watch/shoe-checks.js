// Checking a shared shoe that is over, or ought to be.

import { Unknown, Withheld } from "./house-record.js";
import { keepNotice } from "./restores.js";
import { fetchShoe } from "./shoe-asking.js";
import { changedElsewhere, gatherShoe } from "./shoe-evidence.js";
import { isWellFormed } from "./shoe-notes.js";
import { ShoeRecords } from "./shoe-records.js";
import { coupsIn, isDamning, lost, markRetired, retiringNotice, verdictOf } from "./verdict.js";

/** @import { Notice } from "../check/restores.js" */
/** @import { Round } from "./round.js" */
/** @import { ShoeSource } from "./shoe-evidence.js" */
/** @import { ShoeNote } from "./shoe-types.js" */

/**
 * @param {Round} round
 * @param {ShoeNote} note
 * @param {Notice} [over] That of a restore which can have lost it.
 */
export async function checkShoe(round, note, over) {
  const { player } = round.watch.journal;
  const source = await gatherShoe(player, note, { ask: true });
  if (over && source.house instanceof Unknown) return loseShoe(round, source, over);
  const report = await round.audit([], [source]);
  const verdict = verdictOf(source.house, report, round.knownRules, {
    receipts: note.receipts,
    elsewhere: await changedElsewhere(source),
    shoe: note.id,
  });
  const notice = retiringNotice(source.house, report);
  const undone = report?.undone ?? 0;
  if (notice) markRetired(verdict, source.house, undone);
  const house = source.house instanceof Withheld ? null : source.house;
  if (house && isDamning(verdict)) {
    await new ShoeRecords(player, note).keepFailedExport(house.file);
  }
  await round.watch.amend((journal) => {
    const noted = journal.shoes[note.id];
    if (!noted) return;
    noted.isOver ||= Boolean(house?.seeds.server_seed || notice);
    noted.clientSeed ??= house?.seeds.client_seed ?? null;
    round.note(journal, note.id, noted, verdict, coupsIn(report) - undone);
    if (notice) keepNotice(journal, notice);
  });
}

/**
 * The backup may have had the shoe and not the player's part, and its cards are then checked.
 * @param {Round} round
 * @param {ShoeSource} source
 * @param {Notice} notice
 */
async function loseShoe(round, source, notice) {
  const shoe = await fetchShoe(source.note.seen.commitment);
  const lostSeed = shoe && isWellFormed(shoe) ? shoe.server_seed : null;
  const { id, receipts, coups } = source.note;
  const report = await round.audit([], [{ ...source, note: { ...source.note, lostSeed } }]);
  const known = { receipts, elsewhere: 0, shoe: id };
  const verdict = lost(verdictOf(source.house, report, round.knownRules, known), coups);
  await round.watch.amend((journal) => {
    keepNotice(journal, notice);
    if (!journal.shoes[id]) return;
    round.note(
      journal,
      id,
      Object.assign(journal.shoes[id], { isOver: true, lostSeed }),
      verdict,
      0,
    );
  });
}
