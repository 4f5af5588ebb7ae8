// Dealing every finished pair and shoe again, and noting the verdicts.

import { audit, UnreadableFile } from "../check/audit.js";
import { evidence, gather } from "./evidence.js";
import { builtInRules, Unknown, Withheld } from "./house-record.js";
import { duePairs, dueShoes, hasFailed, openShoes, pairOf, raise } from "./journal.js";
import { exportKey } from "./keys.js";
import { keepNotice, lastPairsBefore, noticeOverShoe, publishedNotices } from "./restores.js";
import { fetchShoe } from "./shoe-asking.js";
import { changedElsewhere, gatherShoe } from "./shoe-evidence.js";
import { isWellFormed } from "./shoe-notes.js";
import { ShoeRecords } from "./shoe-records.js";
import { write } from "./store.js";
import { thinOutPairs, thinOutShoes } from "./thinning.js";
import { coupsIn, lost, retiringNotice, verdictOf } from "./verdict.js";

/** @import { Report } from "../check/findings.js" */
/** @import { Notice } from "../check/restores.js" */
/** @import { Rules } from "../lib/types.js" */
/** @import { Source } from "./evidence.js" */
/** @import { Id, Journal, Pair, Verdict } from "./journal.js" */
/** @import { ShoeSource } from "./shoe-evidence.js" */
/** @import { ShoeNote } from "./shoe-types.js" */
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
  for (const notice of notices) await round.checkLostPairs(notice);
  for (const pair of duePairs(watch.journal)) await round.checkPair(pair);
  const due = new Set(dueShoes(watch.journal));
  for (const note of openShoes(watch.journal)) {
    const mayBeLost = note.isOwn && noticeOverShoe(notices, note);
    if (mayBeLost && !(await fetchShoe(note.seen.commitment))) due.add(note);
  }
  for (const note of due) await round.checkShoe(note, noticeOverShoe(notices, note));
  await thinOutPairs(watch);
  await thinOutShoes(watch);
}

class Round {
  #watch;
  #knownRules;
  #onProgress;
  /** @type {Id[]} */
  #withCoups = [];
  #done = 0;

  /**
   * @param {Watch} watch
   * @param {Rules[] | null} knownRules
   * @param {(coups: number) => void} onProgress
   */
  constructor(watch, knownRules, onProgress) {
    this.#watch = watch;
    this.#knownRules = knownRules;
    this.#onProgress = onProgress;
  }

  /**
   * A restore accounts for the numbers between the last pair that it retired and its own first.
   * @param {Notice} notice
   */
  async checkLostPairs(notice) {
    const watch = this.#watch;
    const due = () => duePairs(watch.journal).filter(({ number }) => number < notice.first_number);
    if (watch.journal.active < notice.first_number - 1 || !due().length) return;
    const [last, before] = await lastPairsBefore(notice);
    if (!last) return;
    // These two may have been checked as they stood before the restore.
    if (watch.journal.pairs[before]) await this.checkPair(watch.journal.pairs[before]);
    await watch.amend((journal) => pairOf(journal, last));
    const retiring = await this.checkPair(watch.journal.pairs[last]);
    if (retiring?.signature !== notice.signature) return;
    for (const pair of due().filter(({ number }) => number > last)) await this.#losePair(pair);
  }

  /** @param {Pair} pair */
  async #losePair(pair) {
    const source = await gather(this.#watch.journal.player, pair, { ask: false });
    const report = await this.#audit([source], []);
    const known = { receipts: pair.receipts, elsewhere: 0 };
    const verdict = lost(verdictOf(source.house, report, this.#knownRules, known), pair.coups);
    await this.#watch.amend((journal) => {
      this.#note(journal, pair.number, pairOf(journal, pair.number), verdict, 0);
      // It was only supposed from the jump in the numbers.
      if (!pair.seen && !hasFailed(journal, pair)) delete journal.pairs[pair.number];
    });
  }

  /**
   * @param {Pair} pair
   * @returns {Promise<Notice | undefined>} That of the restore which retired it.
   */
  async checkPair(pair) {
    const { player } = this.#watch.journal;
    const source = await gather(player, pair, { ask: true });
    const report = await this.#audit([source], []);
    const counted = coupsIn(report);
    const verdict = verdictOf(source.house, report, this.#knownRules, {
      receipts: pair.receipts,
      elsewhere: Math.max(0, counted - source.held.length),
    });
    const notice = retiringNotice(source.house, report);
    const recorded = counted - (report?.undone ?? 0);
    const undone = Math.max(report?.undone ?? 0, pair.coups - recorded, pair.verdict?.undone ?? 0);
    if (notice) Object.assign(verdict, { restore: "retired", undone });
    const house = source.house instanceof Withheld ? null : source.house;
    if (house && isDamning(verdict)) await write(exportKey(player, pair.number), house.file);
    await this.#watch.amend((journal) => {
      this.#note(journal, pair.number, pairOf(journal, pair.number), verdict, recorded);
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
   * @param {ShoeNote} note
   * @param {Notice} [over] That of a restore which can have lost it.
   */
  async checkShoe(note, over) {
    const { player } = this.#watch.journal;
    const source = await gatherShoe(player, note, { ask: true });
    if (over && source.house instanceof Unknown) return this.#loseShoe(source, over);
    const report = await this.#audit([], [source]);
    const verdict = verdictOf(source.house, report, this.#knownRules, {
      receipts: note.receipts,
      elsewhere: await changedElsewhere(source),
      shoe: note.id,
    });
    const notice = retiringNotice(source.house, report);
    const undone = report?.undone ?? 0;
    if (notice) Object.assign(verdict, { restore: "retired", undone });
    const house = source.house instanceof Withheld ? null : source.house;
    if (house && isDamning(verdict)) {
      await new ShoeRecords(player, note).keepFailedExport(house.file);
    }
    await this.#watch.amend((journal) => {
      const noted = journal.shoes[note.id];
      if (!noted) return;
      noted.isOver ||= Boolean(house?.seeds.server_seed);
      noted.clientSeed ??= house?.seeds.client_seed ?? null;
      this.#note(journal, note.id, noted, verdict, coupsIn(report) - undone);
      if (notice) keepNotice(journal, notice);
    });
  }

  /**
   * The backup may have had the shoe and not the player's part, and its cards are then checked.
   * @param {ShoeSource} source
   * @param {Notice} notice
   */
  async #loseShoe(source, notice) {
    const shoe = await fetchShoe(source.note.seen.commitment);
    const lostSeed = shoe && isWellFormed(shoe) ? shoe.server_seed : null;
    const { id, receipts, coups } = source.note;
    const report = await this.#audit([], [{ ...source, note: { ...source.note, lostSeed } }]);
    const known = { receipts, elsewhere: 0, shoe: id };
    const verdict = lost(verdictOf(source.house, report, this.#knownRules, known), coups);
    await this.#watch.amend((journal) => {
      keepNotice(journal, notice);
      if (!journal.shoes[id]) return;
      this.#note(
        journal,
        id,
        Object.assign(journal.shoes[id], { isOver: true, lostSeed }),
        verdict,
        0,
      );
    });
  }

  /**
   * @param {Source[]} pairs
   * @param {ShoeSource[]} shoes
   * @returns {Promise<Report | null>} Null if what the house gave this device is malformed.
   */
  async #audit(pairs, shoes) {
    try {
      const report = await audit(evidence(this.#watch.journal, pairs, shoes), {
        knownRules: this.#knownRules ?? [],
        onProgress: (coups) => this.#onProgress(this.#done + coups),
      });
      this.#done += coupsIn(report);
      return report;
    } catch (error) {
      if (error instanceof UnreadableFile) return null;
      throw error;
    }
  }

  /**
   * @param {Journal} journal
   * @param {Id} id
   * @param {Pair | ShoeNote} checked
   * @param {Verdict} verdict
   * @param {number} counted
   */
  #note(journal, id, checked, verdict, counted) {
    checked.verdict = verdict;
    checked.coups = verdict.obstacle ? Math.max(counted, checked.coups) : counted;
    if (counted) {
      this.#withCoups = [...new Set([...this.#withCoups, id])];
      journal.lastChecked = this.#withCoups;
    }
    // It will be checked again, and the house's next answer must not wipe its faults.
    for (const { code, detail, nonce } of verdict.obstacle ? verdict.problems : []) {
      raise(journal, code, detail, id, nonce);
    }
  }
}

/** @param {Verdict} verdict The house could mend its record later, so the one that failed is kept. */
function isDamning({ obstacle, problems }) {
  return !obstacle && problems.length > 0;
}
