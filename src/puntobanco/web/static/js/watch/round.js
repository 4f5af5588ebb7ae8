// One round of checks: auditing each pair or shoe in it, and noting the verdicts.

import { audit, UnreadableFile } from "../check/audit.js";
import { evidence } from "./evidence.js";
import { raise } from "./journal.js";
import { coupsIn } from "./verdict.js";

/** @import { Report } from "../check/findings.js" */
/** @import { Rules } from "../lib/types.js" */
/** @import { Source } from "./evidence.js" */
/** @import { Id, Journal, Pair, Verdict } from "./journal.js" */
/** @import { ShoeSource } from "./shoe-evidence.js" */
/** @import { ShoeNote } from "./shoe-types.js" */
/** @import { Watch } from "./watch.js" */

export class Round {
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
    this.watch = watch;
    this.knownRules = knownRules;
    this.#onProgress = onProgress;
  }

  /**
   * @param {Source[]} pairs
   * @param {ShoeSource[]} shoes
   * @returns {Promise<Report | null>} Null if what the house gave this device is malformed.
   */
  async audit(pairs, shoes) {
    try {
      const report = await audit(evidence(this.watch.journal, pairs, shoes), {
        knownRules: this.knownRules ?? [],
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
  note(journal, id, checked, verdict, counted) {
    checked.verdict = verdict;
    checked.coups = verdict.obstacle ? Math.max(counted, checked.coups) : counted;
    if (counted && verdict.restore !== "secret") {
      this.#withCoups = [...new Set([...this.#withCoups, id])];
      journal.lastChecked = this.#withCoups;
    }
    // It will be checked again, and the house's next answer must not wipe its faults.
    for (const { code, detail, nonce } of verdict.obstacle ? verdict.problems : []) {
      raise(journal, code, detail, id, nonce);
    }
  }
}
