// What an audit has found so far.

import { canonicalJson, isSignedBy } from "./signed.js";

/** @import { Restore } from "./restores.js" */
/** @import { Key, Message } from "./wording/wording.js" */
/** @typedef {{pair: number} | {room: string, shoe: number}} SeriesName */
/** @typedef {{room: string, shoe: number, place: number | null}} InShoe */
/** @typedef {{pair: number | null, nonce: number | null} & Partial<InShoe>} Whereabouts */
/** @typedef {Message} Fault Its key starts with the problem's code, as in `wrong_cards.seeds`. */
/** @typedef {{line?: number, dealt_at?: string}} Source A coup's line and time, as its file gives them. */
/** @typedef {{code: string, detail: Fault} & Whereabouts & Source} Problem */
/** @typedef {{room: string, shoe: number, seat: number, unused: number, sealed: number}} Unused */
/** @typedef {{verified: number, failed: number, unrevealed: number, undone: number}} Counts */

/**
 * @typedef {object} Conclusions
 * @property {Problem[]} problems
 * @property {Message[]} notes
 * @property {Restore[]} restores
 * @property {Unused[]} unused_shares By shoe and seat, those sealed and not drawn with: no fault.
 * @property {boolean} signaturesChecked
 * @property {boolean} complete False if a seed is still secret, or records that were due are missing.
 */
/** @typedef {Counts & Conclusions} Report */

const MAX_PROBLEMS_OF_A_KIND = 1_000;
const MAX_NOTES = 100;

/** @param {Counts} counts */
export function coupsIn({ verified, failed, unrevealed, undone }) {
  return verified + failed + unrevealed + undone;
}

export class Findings {
  /** @type {Counts} */
  counts = { verified: 0, failed: 0, unrevealed: 0, undone: 0 };
  /** @type {Restore[]} */
  restores = [];
  /** @type {Map<string, Message>} */
  #notes = new Map();
  /** @type {Unused[]} */
  #unused = [];
  #recordsAreMissing = false;
  #signaturesChecked = true;
  /** @type {Problem[]} */
  #problems = [];
  /** @type {Map<string, number>} */
  #byCode = new Map();

  /**
   * @param {Fault[]} faults
   * @param {Whereabouts & Source} [where] By default, the file as a whole.
   */
  add(faults, where = { pair: null, nonce: null }) {
    // A held receipt and the house's record of it can show the same fault.
    const distinct = new Map(faults.map((fault) => [canonicalJson(fault), fault]));
    for (const detail of distinct.values()) {
      const [code] = detail.key.split(".");
      const found = (this.#byCode.get(code) ?? 0) + 1;
      this.#byCode.set(code, found);
      if (found <= MAX_PROBLEMS_OF_A_KIND) this.#problems.push({ code, detail, ...where });
      else this.#keep({ key: "note.more_problems", code, count: MAX_PROBLEMS_OF_A_KIND });
    }
  }

  /** @param {Unused} unused */
  addUnused(unused) {
    if (this.#unused.length < MAX_PROBLEMS_OF_A_KIND) this.#unused.push(unused);
    else this.#keep({ key: "note.more_unused", count: MAX_PROBLEMS_OF_A_KIND });
  }

  /** @param {Message} note Of the file as a whole, so kept however many others there are. */
  noteAlways(note) {
    this.#keep(note);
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
   * Check a signature, or remember that this browser can't.
   * @param {Key} key Of the fault, if it is not signed.
   * @param {string} signer
   * @param {object} message
   * @param {string} signature
   * @returns {Promise<Fault[]>}
   */
  async unsigned(key, signer, message, signature) {
    const signed = await isSignedBy(signer, message, signature);
    if (signed === null) this.#signaturesChecked = false;
    return signed === false ? [{ key }] : [];
  }

  get hasProblems() {
    return this.#problems.length > 0;
  }

  /** @param {Message} note */
  note(note) {
    this.#keep(this.#notes.size < MAX_NOTES ? note : { key: "note.more_notes" });
  }

  /** @param {Message} note */
  couldNotCheck(note) {
    this.#recordsAreMissing = true;
    this.note(note);
  }

  /** @returns {Report} */
  report() {
    const { counts, restores } = this;
    const signaturesChecked = this.#signaturesChecked;
    const notes = [...this.#notes.values()];
    if (!signaturesChecked) notes.unshift({ key: "note.no_signatures" });
    const complete = !counts.unrevealed && !this.#recordsAreMissing;
    const lists = { problems: this.#problems, unused_shares: this.#unused };
    return { ...counts, ...lists, notes, restores, signaturesChecked, complete };
  }

  /** @param {Message} note */
  #keep(note) {
    this.#notes.set(canonicalJson(note), note);
  }
}
