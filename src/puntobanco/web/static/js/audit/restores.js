// The house's notices that it restored a backup, and which seeds a file shows them to cover.
// A notice excuses one thing: that the record of a seed which it retired stops short.

import { UnreadableFile } from "./reading/unreadable.js";
import { messageHash, signedMessage } from "./signed.js";

/** @import { Findings } from "./findings.js" */
/** @import { SeriesRecord } from "./reading/fields.js" */
/** @import { Key } from "./wording/wording.js" */
/** @typedef {{backup_at: string, restored_at: string, first_number: number}} Restore */
/** @typedef {Restore & {signature: string}} Notice */

const MAX_NOTICES = 1_000;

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
    const signed = signedMessage("restore", restore);
    const hash = messageHash(signed);
    if (!(await this.#isSigned("bad_signature.notice", signed, signature))) return;
    if (this.#byHash.has(hash)) return;
    if (this.#byHash.set(hash, restore).size > MAX_NOTICES) {
      throw new UnreadableFile({ key: "file.many_restores", count: MAX_NOTICES });
    }
    this.#findings.restores.push(restore);
    this.#findings.couldNotCheck({ key: "note.restore", backup_at, restored_at });
  }

  /**
   * @param {number} number
   * @param {SeriesRecord} series
   * @returns {Promise<boolean>} Whether a notice truly retired it.
   */
  async cover(number, { commitment, retired }) {
    if (!retired) return false;
    const signed = signedMessage("retirement", { restore: retired.restore, commitment });
    if (!(await this.#isSigned("bad_signature.retirement", signed, retired.signature)))
      return false;
    if (number < (this.#byHash.get(retired.restore)?.first_number ?? 0)) return true;
    this.#findings.add([{ key: "bad_signature.no_notice" }]);
    return false;
  }

  /**
   * @param {Key} ifUnsigned
   * @param {object} signed
   * @param {string} signature
   */
  async #isSigned(ifUnsigned, signed, signature) {
    const faults = await this.#findings.unsigned(ifUnsigned, this.#key, signed, signature);
    this.#findings.add(faults);
    return faults.length === 0;
  }
}
