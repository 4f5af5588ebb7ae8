// The check between pairs and shoes: each has a server seed of its own.

/** @import { Fault } from "./findings.js" */

export class SeedUses {
  /** @type {Map<string, string>} By commitment, the first pair or shoe that had it. */
  #first = new Map();

  /**
   * Each use of a seed but the first is at fault, so that its coups count once.
   * @param {string} commitment
   * @param {string} name Of the next pair or shoe.
   * @returns {Fault[]}
   */
  add(commitment, name) {
    const first = this.#first.get(commitment);
    if (first)
      return [["reused_seed", `The house committed to this server seed for ${first} too.`]];
    this.#first.set(commitment, name);
    return [];
  }
}
