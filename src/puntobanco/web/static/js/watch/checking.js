// Dealing every finished pair and shoe again, and noting the verdicts.

import { audit, UnreadableFile } from "../check/audit.js";
import { evidence, gather } from "./evidence.js";
import { builtInRules, Withheld } from "./house-record.js";
import { duePairs, dueShoes, pairOf, raise } from "./journal.js";
import { exportKey } from "./keys.js";
import { changedElsewhere, gatherShoe } from "./shoe-evidence.js";
import { ShoeRecords } from "./shoe-records.js";
import { write } from "./store.js";
import { thinOutPairs, thinOutShoes } from "./thinning.js";
import { coupsIn, verdictOf } from "./verdict.js";

/** @import { Report } from "../check/findings.js" */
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
  const round = new Round(watch, await builtInRules(), onProgress);
  for (const pair of duePairs(watch.journal)) await round.checkPair(pair);
  for (const note of dueShoes(watch.journal)) await round.checkShoe(note);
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

  /** @param {Pair} pair */
  async checkPair(pair) {
    const { player } = this.#watch.journal;
    const source = await gather(player, pair, { ask: true });
    const report = await this.#audit([source], []);
    const counted = coupsIn(report);
    const verdict = verdictOf(source.house, report, this.#knownRules, {
      receipts: pair.receipts,
      elsewhere: Math.max(0, counted - source.held.length),
    });
    const house = source.house instanceof Withheld ? null : source.house;
    if (house && isDamning(verdict)) await write(exportKey(player, pair.number), house.file);
    await this.#watch.amend((journal) => {
      this.#note(journal, pair.number, pairOf(journal, pair.number), verdict, counted);
      const closedAt = house?.seeds.closing?.coups ?? pair.coups;
      if (closedAt < pair.coups) {
        const detail = `The house had counted ${pair.coups} coups, and closed at ${closedAt}.`;
        raise(journal, "dropped_coup", detail, pair.number);
      }
    });
  }

  /** @param {ShoeNote} note */
  async checkShoe(note) {
    const { player } = this.#watch.journal;
    const source = await gatherShoe(player, note, { ask: true });
    const report = await this.#audit([], [source]);
    const verdict = verdictOf(source.house, report, this.#knownRules, {
      receipts: note.receipts,
      elsewhere: await changedElsewhere(source),
      shoe: note.id,
    });
    const house = source.house instanceof Withheld ? null : source.house;
    if (house && isDamning(verdict)) {
      await new ShoeRecords(player, note).keepFailedExport(house.file);
    }
    await this.#watch.amend((journal) => {
      const noted = journal.shoes[note.id];
      if (!noted) return;
      noted.isOver ||= Boolean(house?.seeds.server_seed);
      noted.clientSeed ??= house?.seeds.client_seed ?? null;
      this.#note(journal, note.id, noted, verdict, coupsIn(report));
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
