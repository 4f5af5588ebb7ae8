// The house's notices that it restored a backup, and which seeds a file shows them to cover.
// A notice excuses one thing: that the record of a seed which it retired stops short.

import { message, messageHash } from "./messages.js";
import { hex, shortText } from "./receipt-shape.js";
import { count, having, matching, optional } from "./shapes.js";
import { UnreadableFile } from "./unreadable.js";

/** @import { Findings } from "./findings.js" */
/** @typedef {{backup_at: string, restored_at: string, first_number: number}} Restore */
/** @typedef {Restore & {signature: string}} Notice */
/** @typedef {{restore: string, signature: string}} Retirement */

export const MAX_NOTICES = 1_000;

const time = matching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
const signature = optional(shortText);
export const NOTICE = { backup_at: time, restored_at: time, first_number: count, signature };
export const RETIRED_IN_SECRET = { retired: having({ restore: hex, signature }) };
/** Without both seed and closing, it could not be told what was undone or whether that was fair. */
export const RETIRED = { ...RETIRED_IN_SECRET, server_seed: hex, closing: having({}) };

/** @param {Restore} restore */
export function restoreMessage({ backup_at, restored_at, first_number }) {
  return message("restore", { backup_at, restored_at, first_number });
}

/** Those of one file. */
export class Notices {
  #key;
  #findings;
  /** @type {Map<string, Restore>} */
  #byHash = new Map();

  /**
   * @param {string} key
   * @param {Findings} findings
   */
  constructor(key, findings) {
    this.#key = key;
    this.#findings = findings;
  }

  /** @param {Notice} notice */
  async add({ backup_at, restored_at, first_number, signature }) {
    const restore = { backup_at, restored_at, first_number };
    const signed = restoreMessage(restore);
    const hash = messageHash(signed);
    if (!(await this.#isSigned("notice of a restore", signed, signature))) return;
    if (this.#byHash.has(hash)) return;
    if (this.#byHash.set(hash, restore).size > MAX_NOTICES) {
      throw new UnreadableFile("A file can have 1,000 restores at most.");
    }
    this.#findings.addRestore(restore);
  }

  /**
   * @param {number} number
   * @param {{commitment: string, retired?: Retirement | null}} seeds A pair or a shoe.
   * @returns {Promise<boolean>} Whether a notice truly retired it.
   */
  async cover(number, { commitment, retired }) {
    if (!retired) return false;
    const signed = message("retirement", { restore: retired.restore, commitment });
    if (!(await this.#isSigned("retirement", signed, retired.signature))) return false;
    if (number < (this.#byHash.get(retired.restore)?.first_number ?? 0)) return true;
    const detail = "The retirement names no signed notice of a later restore.";
    this.#findings.add([["bad_signature", detail]]);
    return false;
  }

  /**
   * @param {string} what
   * @param {object} signed
   * @param {string} signature
   */
  async #isSigned(what, signed, signature) {
    const faults = await this.#findings.unsigned(what, this.#key, signed, signature);
    this.#findings.add(faults);
    return faults.length === 0;
  }
}
