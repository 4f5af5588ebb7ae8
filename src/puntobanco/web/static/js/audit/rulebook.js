// The rules that a file carries, held against the checker's own.

import { UnreadableFile } from "./reading/unreadable.js";
import { messageHash } from "./signed.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { Fault, Findings } from "./findings.js" */
/** @typedef {{rules: Rules | null, faults: Fault[]}} Entry */

const MAX_TABLES = 1_000;

/**
 * Shared tables came later, so an operator's solo table keeps an id that one of them has.
 * @param {Rules} rules
 * @param {Rules | null | undefined} own The checker's table with the same id.
 * @returns {own is Rules}
 */
export function passesFor(rules, own) {
  return Boolean(own && (rules.shared || !own.shared));
}

export class Rulebook {
  /** @type {Map<string, Entry>} */
  #byHash = new Map();
  /** @type {Map<string, Rules>} */
  #ownById = new Map();
  #findings;

  /**
   * @param {Rules[]} knownRules
   * @param {Findings} findings
   */
  constructor(knownRules, findings) {
    this.#findings = findings;
    for (const rules of knownRules) {
      this.#ownById.set(rules.id, rules);
      this.#byHash.set(messageHash(rules), { rules, faults: [] });
    }
  }

  /** @param {{hash: string, rules: Rules}} record */
  add({ hash, rules }) {
    const earlier = this.#byHash.get(hash);
    const table = rules.id;
    if (messageHash(rules) !== hash) {
      /** @type {Fault[]} */
      const faults = [{ key: "swapped_rules.hash", table }];
      this.#findings.add(faults);
      if (earlier) earlier.faults = faults;
    } else if (!earlier) {
      if (this.#byHash.size >= MAX_TABLES) {
        throw new UnreadableFile({ key: "file.many_tables", count: MAX_TABLES });
      }
      const isOwn = passesFor(rules, this.#ownById.get(rules.id));
      if (!isOwn) this.#findings.note({ key: "note.own_rules", table });
      this.#byHash.set(hash, {
        rules,
        faults: isOwn ? [{ key: "swapped_rules.not_built_in", table }] : [],
      });
    }
  }

  /**
   * @param {string} hash
   * @returns {Entry} With the faults of any coup that was dealt under it.
   */
  find(hash) {
    return this.#byHash.get(hash) ?? MISSING;
  }
}

/** @type {Entry} */
const MISSING = { rules: null, faults: [{ key: "swapped_rules.missing" }] };
