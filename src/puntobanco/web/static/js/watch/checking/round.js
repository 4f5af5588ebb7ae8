// One round of checks: auditing each series that is over, and noting its verdict.

import { audit, UnreadableFile } from "../../audit/audit.js";
import { coupsIn } from "../../audit/findings.js";
import { Held } from "../held.js";
import {
  dueEntries,
  entryOf,
  hasFailed,
  idOf,
  isShoe,
  noteReuse,
  openShoes,
  pairOf,
  raise,
} from "../journal.js";
import { isNoAnswer } from "../no-answer.js";
import { askForShoe } from "../shoes/asking.js";
import { isWellFormed } from "../shoes/notes.js";
import { evidence, gather } from "./evidence.js";
import { builtInRules, Unknown, Withheld } from "./house-record.js";
import { keepNotice, lastPairsBefore, noticeOverShoe, publishedNotices } from "./restores.js";
import { thinOut } from "./thinning.js";
import { judge, lost } from "./verdict.js";

/** @import { Fault } from "../../audit/findings.js" */
/** @import { Notice } from "../../audit/restores.js" */
/** @import { Rules } from "../../lib/types.js" */
/** @import { Entry, Id, Journal, PairEntry, ShoeEntry, Verdict } from "../journal.js" */
/** @import { Watch } from "../watch.js" */
/** @import { Source } from "./evidence.js" */
/** @import { HouseRecord } from "./house-record.js" */

/**
 * It fails if an answer does not come, and gives no verdict that needed it.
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
  const due = new Set(dueEntries(watch.journal));
  for (const shoe of openShoes(watch.journal)) {
    const mayBeLost = shoe.isOwn && noticeOverShoe(notices, shoe);
    if (mayBeLost && !(await askForShoe(shoe.seen.commitment))) due.add(shoe);
  }
  let silence;
  for (const entry of due) {
    try {
      await round.check(entry, isShoe(entry) ? noticeOverShoe(notices, entry) : undefined);
    } catch (error) {
      // One record that never comes must not keep the others from being checked.
      if (!isNoAnswer(error)) throw error;
      silence = error;
    }
  }
  await thinOut(watch);
  if (silence) throw silence;
}

class Round {
  #watch;
  #knownRules;
  #onProgress;
  /** @type {Set<Id>} */
  #withCoups = new Set();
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
   * @param {Entry} entry
   * @param {Notice} [over] That of a restore which can have lost it.
   * @returns {Promise<Notice | undefined>} That of the restore which retired it.
   */
  async check(entry, over) {
    const { player } = this.#watch.journal;
    const source = await gather(player, entry, { ask: true });
    if (over && source.house instanceof Unknown) {
      await this.#lose(source, over);
      return;
    }
    const { verdict, recorded, notice } = await this.#judge(source);
    const house = source.house instanceof Withheld ? null : source.house;
    // The house could mend its record later, so the one that failed is kept.
    if (house && !verdict.obstacle && verdict.problems.length) {
      await new Held(player, entry).keepFailedExport(house.file);
    }
    await this.#watch.amend((journal) => {
      const noted = this.#note(journal, entry, verdict, recorded);
      if (!noted) return;
      if (notice) keepNotice(journal, notice);
      if (!house) return;
      if (isShoe(noted)) learnOfShoe(noted, house, notice);
      else learnOfPair(journal, noted, house, notice ? 0 : entry.coups);
    });
    return notice;
  }

  /**
   * A restore accounts for the numbers between the last seed pair that it retired and its own first.
   * @param {Notice} notice
   */
  async checkLostPairs(notice) {
    const watch = this.#watch;
    const due = () =>
      dueEntries(watch.journal).filter(
        (each) => !isShoe(each) && each.number < notice.first_number,
      );
    if (watch.journal.active < notice.first_number - 1 || !due().length) return;
    const [last, before] = await lastPairsBefore(notice);
    if (!last) return;
    // These two may have been checked as they stood before the restore.
    if (watch.journal.pairs[before]) await this.check(watch.journal.pairs[before]);
    await watch.amend((journal) => pairOf(journal, last));
    const retiring = await this.check(watch.journal.pairs[last]);
    if (retiring?.signature !== notice.signature) return;
    for (const pair of due().filter(({ number }) => number > last)) {
      await this.#lose(await gather(watch.journal.player, pair, { ask: false }), notice);
    }
  }

  /**
   * Give the verdict on a series of which a restore left no record.
   * @param {Source} source
   * @param {Notice} notice
   */
  async #lose(source, notice) {
    const { entry } = source;
    const learnt = isShoe(entry) ? { isOver: true, lostSeed: await revealedSeed(entry) } : {};
    const { verdict } = await this.#judge({ ...source, entry: { ...entry, ...learnt } });
    await this.#watch.amend((journal) => {
      keepNotice(journal, notice);
      const noted = this.#note(journal, entry, lost(verdict, entry.coups), 0);
      if (!noted) return;
      Object.assign(noted, learnt);
      // It was only supposed from the jump in the numbers.
      if (!noted.seen && !hasFailed(journal, noted)) delete journal.pairs[noted.number];
    });
  }

  /** @param {Source} source */
  async #judge(source) {
    const report = await audit(evidence(this.#watch.journal, [source]), {
      knownRules: this.#knownRules ?? [],
      onProgress: (coups) => this.#onProgress(this.#done + coups),
    }).catch((error) => {
      if (error instanceof UnreadableFile) return null;
      throw error;
    });
    if (report) this.#done += coupsIn(report);
    return judge(source, report, { hadTables: this.#knownRules !== null });
  }

  /**
   * @param {Journal} journal
   * @param {Entry} entry As it was before the check.
   * @param {Verdict} verdict
   * @param {number} recorded How many of its coups were found, and not undone.
   * @returns {Entry | undefined} As it is now, unless it is a shoe that has been forgotten.
   */
  #note(journal, entry, verdict, recorded) {
    const id = idOf(entry);
    const noted = isShoe(entry) ? entryOf(journal, id) : pairOf(journal, entry.number);
    if (!noted) return;
    noted.verdict = verdict;
    noted.coups = verdict.obstacle ? Math.max(recorded, noted.coups) : recorded;
    if (recorded && verdict.restore !== "secret")
      journal.lastChecked = [...this.#withCoups.add(id)];
    // It will be checked again, and the house's next answer must not wipe its faults.
    for (const { detail, nonce } of verdict.obstacle ? verdict.problems : []) {
      raise(journal, [/** @type {Fault} */ (detail)], id, nonce);
    }
    return noted;
  }
}

/**
 * @param {Journal} journal
 * @param {PairEntry} pair
 * @param {HouseRecord} house
 * @param {number} due The fewest coups at which it can have closed.
 */
function learnOfPair(journal, pair, { series: { commitment, closing } }, due) {
  // The device may have been away when this seed pair was committed to.
  pair.commitment = commitment;
  noteReuse(journal, commitment);
  if (closing && closing.coups < due) {
    raise(journal, [{ key: "dropped_coup.closed_short", due, given: closing.coups }], pair.number);
  }
}

/** @type {(shoe: ShoeEntry, house: HouseRecord, notice: Notice | undefined) => void} */
function learnOfShoe(shoe, { series }, notice) {
  shoe.isOver ||= Boolean(series.server_seed || notice);
  shoe.clientSeed ??= series.client_seed ?? null;
}

/** @param {ShoeEntry} entry A backup may have had the shoe and not the player's part in it. */
async function revealedSeed({ seen }) {
  const shoe = await askForShoe(seen.commitment);
  return shoe && isWellFormed(shoe) ? shoe.server_seed : null;
}
