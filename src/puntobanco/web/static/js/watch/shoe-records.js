// The slips and receipts that this device holds for one shoe.

import { padded, recordsKey } from "./keys.js";
import { erase, read, readAll, update, write } from "./store.js";

/** @import { HeldInShoe, ShoeNote, Slip } from "./shoe-types.js" */

export class ShoeRecords {
  #prefix;

  /**
   * @param {string} player
   * @param {ShoeNote} note
   */
  constructor(player, { id }) {
    this.#prefix = `${recordsKey(player)}shoe/${encodeURIComponent(id)}/`;
  }

  /** @returns {Promise<Slip[]>} The newest for each place, in order. */
  slips() {
    return readAll(`${this.#prefix}slip/`);
  }

  /**
   * @param {number} place
   * @returns {Promise<Slip | undefined>}
   */
  slipAt(place) {
    return read(this.#key("slip", place));
  }

  /** @returns {Promise<HeldInShoe[]>} In order of place. */
  receipts() {
    return readAll(`${this.#prefix}held/`);
  }

  /**
   * @param {Slip} slip
   * @returns {Promise<boolean>} Whether it is newer than the one held.
   */
  async keepSlip(slip) {
    let isNew = false;
    await update(this.#key("slip", slip.place), (/** @type {Slip} */ kept) => {
      isNew = !kept || slip.revision > kept.revision;
      return isNew ? slip : kept;
    });
    return isNew;
  }

  /**
   * @param {HeldInShoe} held
   * @returns {Promise<boolean>} False if another tab, or this one before a reload, has kept it.
   */
  async keepReceipt(held) {
    let isNew = false;
    await update(this.#key("held", held.place) + held.signature, (kept) => {
      isNew = !kept;
      return held;
    });
    return isNew;
  }

  /** @returns {Promise<Blob | undefined>} The house's export, if a check found fault with it. */
  failedExport() {
    return read(`${this.#prefix}export`);
  }

  /** @param {Blob} file */
  keepFailedExport(file) {
    return write(`${this.#prefix}export`, file);
  }

  erase() {
    return erase(this.#prefix);
  }

  /**
   * @param {"slip" | "held"} kind
   * @param {number} place
   */
  #key(kind, place) {
    return `${this.#prefix}${kind}/${padded(place)}`;
  }
}
