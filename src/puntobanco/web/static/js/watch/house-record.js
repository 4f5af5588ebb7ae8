// The house's own record of one seed pair, which is believed only as far as it can be checked.

import { readRecords } from "../check/jsonl.js";
import { wellFormed } from "../check/records.js";
import { UnreadableFile } from "../check/unreadable.js";
import { exportKey } from "./keys.js";
import { read } from "./store.js";

/** @import { Header, Pair } from "../check/records.js" */
/** @import { Rules } from "../lib/types.js" */

/**
 * @typedef {object} HouseRecord
 * @property {Blob} file The export. A browser keeps a large one on disk.
 * @property {Header} header
 * @property {{hash: string, rules: object}[]} rules
 * @property {Pair} pair
 */

const TIMEOUT_MS = 120_000;
const MAX_RULES = 1_000;

/** The house did not give a usable record. The message completes "The house…". */
export class Withheld extends Error {}

/**
 * The record that an earlier check found fault with, or else a fresh one.
 * @param {string} player
 * @param {number} number
 * @param {{ask: boolean}} options Whether the house can be asked, as it can for the present player.
 * @returns {Promise<HouseRecord | Withheld>}
 */
export async function houseRecord(player, number, { ask }) {
  const kept = await read(exportKey(player, number));
  const file = kept ?? (ask ? await download(`/api/v1/coups/export?pair=${number}`) : null);
  if (!file) return new Withheld("did not hand over its record");
  try {
    return await survey(file, player, number);
  } catch (error) {
    if (error instanceof UnreadableFile) return new Withheld("sent a cut or damaged record");
    if (error instanceof Withheld) return error;
    throw error;
  }
}

/** @param {HouseRecord} record */
export async function* coupsOf({ file }) {
  for await (const record of readRecords(file.stream())) if (record.record === "coup") yield record;
}

/**
 * The verifier's own tables, which come from the package and not from those on offer.
 * @returns {Promise<Rules[] | null>} Null if they can't be had.
 */
export async function builtInRules() {
  const file = await download("/verify/tables");
  return file && new Response(file).json().catch(() => null);
}

/** @param {string} address */
async function download(address) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(address, { signal });
    return response.ok ? await response.blob() : null;
  } catch {
    return null;
  }
}

/**
 * @param {Blob} file
 * @param {string} player
 * @param {number} number
 * @returns {Promise<HouseRecord>}
 */
async function survey(file, player, number) {
  const anothers = new Withheld("sent the record of another pair or player");
  const rules = [];
  let header;
  let pair;
  for await (const record of wellFormed(readRecords(file.stream()))) {
    if (record.record === "header") header = record;
    if (record.record === "rules" && rules.push(record) > MAX_RULES) {
      throw new Withheld("sent more rules than this device reads");
    }
    if (record.record !== "pair") continue;
    if (pair || record.pair !== number) throw anothers;
    pair = record;
  }
  if (!pair || header.player !== player) throw anothers;
  return { file, header, rules, pair };
}
