// The rules that a file carries, held against the checker's own.

import { messageHash } from "./messages.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { Fault } from "./findings.js" */
/** @typedef {{rules: Rules | null, faults: Fault[]}} Entry */

export class Rulebook {
  /** @type {Map<string, Entry>} */
  #byHash = new Map();
  /** @type {Map<string, string>} */
  #ownHashes = new Map();
  #notes;

  /**
   * @param {Rules[]} knownRules
   * @param {Set<string>} notes Added to for each table that only the file vouches for.
   */
  constructor(knownRules, notes) {
    this.#notes = notes;
    for (const rules of knownRules) {
      const hash = messageHash(rules);
      this.#ownHashes.set(rules.id, hash);
      this.#byHash.set(hash, { rules, faults: [] });
    }
  }

  /** @param {{hash: string, rules: Rules}} record */
  add({ hash, rules }) {
    const own = this.#ownHashes.get(rules.id);
    /** @type {Fault[]} */
    const faults = [];
    if (messageHash(rules) !== hash) {
      faults.push(["swapped_rules", `The rules of “${rules.id}” do not match their hash.`]);
    } else if (!own) {
      this.#notes.add(`The rules of “${rules.id}” come from the file alone: read them yourself.`);
    } else if (own !== hash) {
      faults.push(["swapped_rules", `The rules of “${rules.id}” differ from this checker's own.`]);
    }
    this.#byHash.set(hash, { rules, faults });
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
const MISSING = {
  rules: null,
  faults: [["swapped_rules", "The coup names rules that the file does not hold."]],
};
