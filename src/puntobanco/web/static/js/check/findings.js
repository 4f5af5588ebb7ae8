// What an audit has found so far.

/** @typedef {{code: string, detail: string, pair: number | null, nonce: number | null}} Problem */
/** @typedef {[code: string, detail: string]} Fault */
/** @typedef {{verified: number, failed: number, unrevealed: number}} Counts */

/**
 * @typedef {object} Conclusions
 * @property {Problem[]} problems
 * @property {string[]} notes
 * @property {boolean} signaturesChecked
 * @property {boolean} complete False if a seed is still secret, or records that were due are missing.
 */
/** @typedef {Counts & Conclusions} Report */

const MAX_PROBLEMS_OF_A_KIND = 1_000;
const MAX_NOTES = 100;

export class Findings {
  /** @type {Counts} */
  counts = { verified: 0, failed: 0, unrevealed: 0 };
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
    for (const [code, detail] of faults) {
      const found = (this.#byCode.get(code) ?? 0) + 1;
      this.#byCode.set(code, found);
      if (found <= MAX_PROBLEMS_OF_A_KIND) this.#problems.push({ code, detail, pair, nonce });
      else this.#notes.add(`Only the first 1,000 problems of the kind ${code} are listed.`);
    }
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

  /** @returns {Report} */
  report() {
    const { counts, signaturesChecked } = this;
    const notes = [...this.#notes];
    if (!signaturesChecked) {
      notes.unshift("Signatures were not checked here: this browser or address has no Ed25519.");
    }
    const complete = !counts.unrevealed && !this.#recordsAreMissing;
    return { ...counts, problems: this.#problems, notes, signaturesChecked, complete };
  }
}
