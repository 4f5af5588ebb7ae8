// Where each thing is in the store, and the records that this device holds for one series.
// Browsers keep these keys across releases, so none of them can change.

import { isShoe } from "./journal.js";
import { askToPersist } from "./persistence.js";
import { erase, read, readAll, update, write } from "./store.js";

/** @import { ClosedList } from "../audit/draws.js" */
/** @import { Receipt, Slip } from "../audit/reading/fields.js" */
/** @import { Table } from "../lib/types.js" */
/** @import { Entry } from "./journal.js" */
/** @import { OwnShare } from "./shoes/types.js" */

/** The player that this browser last was. */
export const LAST_PLAYER = "last-player";
export const JOURNALS = "journal/";

/** @param {string} player */
export const journalKey = (player) => `${JOURNALS}${player}/`;
/** @param {string} player The prefix of everything but the journal. */
export const recordsKey = (player) => `records/${player}/`;
/** @param {string} player The prefix of the rules that tables have shown, by hash. */
export const rulesKey = (player) => `${recordsKey(player)}rules/`;
/** @param {string} player The coups of each series that was verified and then forgotten, by id. */
export const forgottenKey = (player) => `${recordsKey(player)}forgotten`;

/** Numbers are padded, so that their keys sort in order. */
const padded = (/** @type {number} */ number) => String(number).padStart(16, "0");

/** @type {(player: string, table: Table) => Promise<unknown>} */
export function keepRules(player, { rules_hash: hash, rules }) {
  return update(rulesKey(player) + hash, (first) => first ?? { hash, rules });
}

export class Held {
  #receipts;
  #slips;
  #lists;
  #shares;
  #export;

  /**
   * @param {string} player
   * @param {Entry} entry
   */
  constructor(player, entry) {
    const shoe = isShoe(entry) && `${recordsKey(player)}shoe/${encodeURIComponent(entry.id)}/`;
    /** @param {string} what */
    const key = (what) =>
      shoe ? shoe + what : `${recordsKey(player)}${what}/${padded(entry.number)}`;
    this.#receipts = `${key("held")}/`;
    this.#slips = `${key("slip")}/`;
    this.#lists = `${key("list")}/`;
    this.#shares = `${key("share")}/`;
    this.#export = key("export");
  }

  /** @returns {Promise<Receipt[]>} In the order dealt. */
  receipts() {
    return readAll(this.#receipts);
  }

  /** @returns {Promise<Slip[]>} The newest for each place, in order. */
  slips() {
    return readAll(this.#slips);
  }

  /** @type {(place: number) => Promise<Slip | undefined>} */
  slipAt(place) {
    return read(this.#slips + padded(place));
  }

  /** @returns {Promise<(ClosedList & {signature: string})[]>} */
  lists() {
    return readAll(this.#lists);
  }

  /** @returns {Promise<OwnShare[]>} Those that the house accepted. */
  shares() {
    return readAll(this.#shares);
  }

  /** @returns {Promise<Blob | undefined>} The house's export, if a check found fault with it. */
  failedExport() {
    return read(this.#export);
  }

  /**
   * @param {Receipt} receipt
   * @returns {Promise<boolean>} False if another tab, or this one before a reload, has kept it.
   */
  keepReceipt(receipt) {
    askToPersist();
    const key = this.#receipts + padded(receipt.nonce ?? receipt.place) + receipt.signature;
    return keep(key, receipt, (kept) => !kept);
  }

  /**
   * @param {Slip} slip
   * @returns {Promise<boolean>} Whether it is newer than the one held.
   */
  keepSlip(slip) {
    const key = this.#slips + padded(slip.place);
    return keep(key, slip, (kept) => !kept || slip.revision > kept.revision);
  }

  /** @param {ClosedList & {signature: string}} list */
  keepList(list) {
    return write(this.#lists + padded(list.place) + list.signature, list);
  }

  /** @param {OwnShare} own */
  keepShare(own) {
    return write(this.#shares + padded(own.place), own);
  }

  /** They are large, and a verified shoe's export was found to have the same. */
  eraseLists() {
    return erase(this.#lists);
  }

  /** @param {Blob} file */
  keepFailedExport(file) {
    return write(this.#export, file);
  }

  /** Its chain of hashes still pins every receipt before the last. */
  async keepOnlyLastReceipt() {
    const last = (await this.receipts()).at(-1);
    if (last) await erase(this.#receipts, this.#receipts + padded(last.nonce ?? last.place));
  }

  async erase() {
    const all = [this.#receipts, this.#slips, this.#lists, this.#shares, this.#export];
    for (const prefix of all) await erase(prefix);
  }
}

/** @type {<T>(key: string, record: T, replaces: (kept?: T) => boolean) => Promise<boolean>} */
async function keep(key, record, replaces) {
  let isNew = false;
  await update(key, (kept) => {
    isNew = replaces(/** @type {any} */ (kept));
    return isNew ? record : kept;
  });
  return isNew;
}
