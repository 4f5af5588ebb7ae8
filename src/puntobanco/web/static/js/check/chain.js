// The order of a pair's coups in the house's record: their nonces, and the hashes that link them.

import { UnreadableFile } from "./unreadable.js";

/** @import { Fault } from "./findings.js" */
/** @import { Pair, Receipt } from "./records.js" */

const MAX_GAPS_KEPT = 1_000;

/** @type {Fault} */
export const BROKEN_CHAIN = ["broken_chain", "The receipt does not follow from the one before it."];

export class Chain {
  #due = 0;
  /** @type {string | null} */
  #lastHash = null;
  /** @type {{from: number, before: number}[]} */
  #gaps = [];

  /**
   * Take the next coup.
   * @param {Receipt} coup
   * @param {string} hash
   * @returns {Generator<Fault>}
   */
  *follow({ nonce, previous }, hash) {
    const due = this.#due;
    if (nonce < due) {
      yield this.#lateFault(nonce, previous, hash);
      return;
    }
    if (nonce > due) {
      if (this.#gaps.length < MAX_GAPS_KEPT) this.#gaps.push({ from: due, before: nonce });
      yield ["skipped_nonce", `Nonce ${due} was next, and ${nonce} was dealt.`];
    }
    if (previous !== this.#lastHash) yield BROKEN_CHAIN;
    this.#due = nonce + 1;
    this.#lastHash = hash;
  }

  /**
   * Lines that someone sorted are no sign of cheating. A chain that runs backwards is.
   * @param {number} nonce
   * @param {string | null} previous
   * @param {string} hash
   * @returns {Fault}
   */
  #lateFault(nonce, previous, hash) {
    if (!this.#gaps.some(({ from, before }) => from <= nonce && nonce < before)) {
      return ["repeated_nonce", "An earlier coup has this nonce too."];
    }
    const order = `Nonce ${nonce} comes after ${this.#due - 1}`;
    if (previous !== this.#lastHash) {
      throw new UnreadableFile(`${order}: the file is out of order. puntobanco audit can read it.`);
    }
    this.#lastHash = hash;
    return ["broken_chain", `${order}, and was dealt in that order.`];
  }

  /**
   * @param {NonNullable<Pair["closing"]>} closing
   * @returns {Generator<Fault>}
   */
  *endFaults({ coups, last }) {
    if (coups !== this.#due) {
      yield ["dropped_coup", `The closing counts ${coups} coups, and they end after ${this.#due}.`];
    } else if (last !== this.#lastHash) {
      yield ["broken_chain", "The closing does not name the pair's last receipt."];
    }
  }
}
