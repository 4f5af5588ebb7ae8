// A player's receipts in one series, each of which names the hash of the one before.
// One that has failed may have been edited since, so the next is not blamed for naming another.

import { UnreadableFile } from "./reading/unreadable.js";

/** @import { Fault } from "./findings.js" */
/** @import { Closing } from "./reading/fields.js" */
/** @import { Hashed, Series } from "./walk.js" */

const MAX_GAPS_KEPT = 1_000;

export class Chain {
  #due = 0;
  /** @type {Hashed | null} */
  #lastRecorded = null;
  /** @type {Hashed | null} */
  #lastHeld = null;
  /** @type {{from: number, before: number}[]} */
  #gaps = [];

  /**
   * Take the next receipt in the house's record.
   * @param {Hashed} receipt
   * @param {number} [nonce] A seed pair numbers its receipts. In a shoe they are only counted.
   * @returns {Generator<Fault>}
   */
  *follow(receipt, nonce = this.#due) {
    const due = this.#due;
    if (nonce < due) return yield this.#lateFault(receipt, nonce);
    if (nonce > due) {
      if (this.#gaps.length < MAX_GAPS_KEPT) this.#gaps.push({ from: due, before: nonce });
      yield { key: "skipped_nonce.gap", due, given: nonce };
    }
    const before = this.#lastHeld ?? this.#lastRecorded;
    const isLinked = before?.hasFailed || receipt.previous === (before?.hash ?? null);
    if (!isLinked) yield { key: "broken_chain.link" };
    this.#due = nonce + 1;
    this.#lastRecorded = receipt;
  }

  /**
   * Take the next receipt that only the device has. It may not have the one before.
   * @param {Hashed} receipt
   * @param {Series} series
   * @returns {Generator<Fault>}
   */
  *followHeld(receipt, series) {
    const due = series.hashBefore(receipt, this.#lastHeld, this.#lastRecorded);
    const before = this.#lastHeld ?? this.#lastRecorded;
    const isUnknown = due === undefined || (before?.hasFailed && due === before.hash);
    if (!isUnknown && due !== receipt.previous) yield { key: "broken_chain.link" };
    this.#lastHeld = receipt;
  }

  /**
   * @param {Closing} closing
   * @returns {Generator<Fault>}
   */
  *endFaults({ coups, last }) {
    if (coups !== this.#due) yield { key: "dropped_coup.closing", due: coups, given: this.#due };
    else if (last !== this.#lastHash && !this.#lastRecorded?.hasFailed) {
      yield { key: "broken_chain.closing" };
    }
  }

  get #lastHash() {
    return this.#lastRecorded?.hash ?? null;
  }

  /**
   * Lines that someone sorted are no sign of cheating. A chain that runs backwards is.
   * @param {Hashed} receipt
   * @param {number} nonce
   * @returns {Fault}
   */
  #lateFault(receipt, nonce) {
    if (!this.#gaps.some(({ from, before }) => from <= nonce && nonce < before)) {
      return { key: "repeated_nonce.recorded" };
    }
    const order = { nonce, after: this.#due - 1 };
    if (receipt.previous !== this.#lastHash) {
      throw new UnreadableFile({ key: "file.out_of_order", ...order });
    }
    this.#lastRecorded = receipt;
    return { key: "broken_chain.order", ...order };
  }
}
