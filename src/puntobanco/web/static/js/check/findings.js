// What an audit has found so far.

import { isSignedBy } from "./signatures.js";

/** @import { Restore } from "./restores.js" */
/** @typedef {{room: string, shoe: number, place: number | null}} InShoe */
/** @typedef {{pair: number | null, nonce: number | null} & Partial<InShoe>} Whereabouts */
/** @typedef {{code: string, detail: string} & Whereabouts} Problem */
/** @typedef {[code: string, detail: string]} Fault */
/** @typedef {{verified: number, failed: number, unrevealed: number, undone: number}} Counts */

/**
 * @typedef {object} Conclusions
 * @property {Problem[]} problems
 * @property {string[]} notes
 * @property {Restore[]} restores
 * @property {boolean} signaturesChecked
 * @property {boolean} complete False if a seed is still secret, or records that were due are missing.
 */
/** @typedef {Counts & Conclusions} Report */

const MAX_PROBLEMS_OF_A_KIND = 1_000;
const MAX_NOTES = 100;

export class Findings {
  /** @type {Counts} */
  counts = { verified: 0, failed: 0, unrevealed: 0, undone: 0 };
  /** @type {Restore[]} */
  restores = [];
  /** @type {Set<string>} */
  #notes = new Set();
  #recordsAreMissing = false;
  signaturesChecked = true;
  /** @type {Problem[]} */
  #problems = [];
  /** @type {Map<string, number>} */
  #byCode = new Map();

  /**
   * @param {Iterable<Fault>} faults
   * @param {number | null} [pair]
   * @param {number | null} [nonce]
   */
  add(faults, pair = null, nonce = null) {
    this.#list(faults, { pair, nonce });
  }

  /**
   * @param {Iterable<Fault>} faults
   * @param {InShoe} where
   */
  addInShoe(faults, where) {
    this.#list(faults, { pair: null, nonce: null, ...where });
  }

  /**
   * Give one coup its verdict.
   * @param {boolean} hasFailed
   * @param {boolean} isRevealed
   * @param {boolean} [isUndone] Whether a restore took it out of the house's record.
   */
  count(hasFailed, isRevealed, isUndone) {
    if (hasFailed) this.counts.failed++;
    else if (!isRevealed) this.counts.unrevealed++;
    else if (isUndone) this.counts.undone++;
    else this.counts.verified++;
  }

  /**
   * @param {Iterable<Fault>} faults
   * @param {Whereabouts} where
   */
  #list(faults, where) {
    // A held receipt and the house's record of it can show the same fault.
    const distinct = new Map([...faults].map((fault) => [fault.join(), fault]));
    for (const [code, detail] of distinct.values()) {
      const found = (this.#byCode.get(code) ?? 0) + 1;
      this.#byCode.set(code, found);
      if (found <= MAX_PROBLEMS_OF_A_KIND) this.#problems.push({ code, detail, ...where });
      else this.#notes.add(`Only the first 1,000 problems of the kind ${code} are listed.`);
    }
  }

  /**
   * Check a signature, or remember that this browser can't.
   * @param {string} what
   * @param {string} key
   * @param {object} message
   * @param {string} signature
   * @returns {Promise<Fault[]>}
   */
  async unsigned(what, key, message, signature) {
    const signed = await isSignedBy(key, message, signature);
    if (signed === null) this.signaturesChecked = false;
    return signed === false ? [["bad_signature", `The ${what} is not signed by the key.`]] : [];
  }

  get hasProblems() {
    return this.#problems.length > 0;
  }

  /** @param {string} text */
  note(text) {
    this.#notes.add(this.#notes.size < MAX_NOTES ? text : "More notes are left out.");
  }

  /** @param {string} text */
  couldNotCheck(text) {
    this.#recordsAreMissing = true;
    this.note(text);
  }

  /** @param {Restore} restore */
  addRestore(restore) {
    this.restores.push(restore);
    this.couldNotCheck(
      `The operator restored a backup at ${restore.restored_at}. Coups played between ` +
        `${restore.backup_at} and then are gone from the house's record.`,
    );
  }

  /** @param {string} name A pair's or a shoe's. */
  noteKeptSecret(name) {
    this.couldNotCheck(
      `A restore retired ${name}. Its seed stays secret until the operator confirms that the old ` +
        "server is gone.",
    );
  }

  /**
   * @param {string} name A pair's or a shoe's.
   * @param {number} number
   */
  noteWithheld(name, number) {
    this.couldNotCheck(
      this.restores.some(({ first_number }) => number < first_number)
        ? `The house gave no record of ${name}: a restore may have lost it.`
        : `The house would not give the records of ${name}.`,
    );
  }

  /** @returns {Report} */
  report() {
    const { counts, restores, signaturesChecked } = this;
    const notes = [...this.#notes];
    if (!signaturesChecked) {
      notes.unshift("Signatures were not checked here: this browser or address has no Ed25519.");
    }
    const complete = !counts.unrevealed && !this.#recordsAreMissing;
    return { ...counts, problems: this.#problems, notes, restores, signaturesChecked, complete };
  }
}
