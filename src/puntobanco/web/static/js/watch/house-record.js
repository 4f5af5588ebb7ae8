// The house's own record of one seed pair or shoe, which is believed only as far as it can be checked.

import { readRecords } from "../check/jsonl.js";
import { VERSION_WITH_RESTORES, wellFormed } from "../check/records.js";
import { UnreadableFile } from "../check/unreadable.js";
import { exportKey } from "./keys.js";
import { read } from "./store.js";

/** @import { Header, Pair } from "../check/records.js" */
/** @import { Notice } from "../check/restores.js" */
/** @import { Rules } from "../lib/types.js" */
/** @import { ShoeNote } from "./shoe-types.js" */

/**
 * @typedef {object} HouseRecord
 * @property {Blob} file The export. A browser keeps a large one on disk.
 * @property {Header} header
 * @property {{hash: string, rules: object}[]} rules
 * @property {Notice[]} notices
 * @property {Pick<Pair, "commitment" | "client_seed" | "server_seed" | "closing" | "retired">}
 *   seeds Its `pair` or `shoe` line.
 */

const EXPORT = "/api/v1/coups/export";
const TIMEOUT_MS = 120_000;
const MAX_RULES = 1_000;
/** One seed is retired once. */
const MAX_NOTICES = 1;
const NO_RECORD = "did not hand over its record";

/** The house did not give a usable record. The message completes "The house…". */
export class Withheld extends Error {}

/** It answered that it has none. */
export class Unknown extends Withheld {}

/**
 * The record that an earlier check found fault with, or else a fresh one.
 * @param {string} player
 * @param {number} number
 * @param {{ask: boolean}} options Whether the house can be asked, as it can for the present player.
 * @returns {Promise<HouseRecord | Withheld>}
 */
export async function pairRecord(player, number, { ask }) {
  const kept = await read(exportKey(player, number));
  const file = kept ?? (ask ? await download(`${EXPORT}?pair=${number}`) : null);
  return opened(file, player, (line) => line.record === "pair" && line.pair === number);
}

/**
 * @param {string} player
 * @param {ShoeNote} note
 * @param {{kept: Blob | undefined, ask: boolean}} options
 * @returns {Promise<HouseRecord | Withheld>}
 */
export async function shoeRecord(player, { room, number, seen, rival }, { kept, ask }) {
  const file =
    kept ?? (ask ? await download(`${EXPORT}?shoe=${(rival ?? seen).commitment}`) : null);
  const isWanted = (/** @type {any} */ line) =>
    line.record === "shoe" && line.room === room && line.shoe === number;
  return opened(file, player, isWanted);
}

/**
 * @param {HouseRecord} house
 * @param {...string} kinds
 */
export async function* recordsOf({ file }, ...kinds) {
  for await (const line of readRecords(file.stream())) if (kinds.includes(line.record)) yield line;
}

/**
 * The verifier's own tables, which come from the package and not from those on offer.
 * @returns {Promise<Rules[] | null>} Null if they can't be had.
 */
export async function builtInRules() {
  const file = await download("/verify/tables");
  return file instanceof Blob ? new Response(file).json().catch(() => null) : null;
}

/** @param {string} address */
async function download(address) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(address, { signal });
    if (response.status === 404) return new Unknown(NO_RECORD);
    return response.ok ? await response.blob() : null;
  } catch {
    return null;
  }
}

/**
 * @param {Blob | Unknown | null} file
 * @param {string} player
 * @param {(line: any) => boolean} isWanted
 */
async function opened(file, player, isWanted) {
  if (!(file instanceof Blob)) return file ?? new Withheld(NO_RECORD);
  try {
    return await survey(file, player, isWanted);
  } catch (error) {
    if (error instanceof UnreadableFile) return new Withheld("sent a cut or damaged record");
    if (error instanceof Withheld) return error;
    throw error;
  }
}

/**
 * @param {Blob} file
 * @param {string} player
 * @param {(line: any) => boolean} isWanted
 * @returns {Promise<HouseRecord>}
 */
async function survey(file, player, isWanted) {
  const anothers = new Withheld("sent the record of another pair, shoe or player");
  const rules = [];
  const notices = [];
  let header;
  let seeds;
  for await (const record of wellFormed(readRecords(file.stream()))) {
    if (record.record === "header") header = record;
    if (record.record === "rules" && rules.push(record) > MAX_RULES) {
      throw new Withheld("sent more rules than this device reads");
    }
    if (record.record === "restore" && notices.push(record) > MAX_NOTICES) throw anothers;
    if (record.record !== "pair" && record.record !== "shoe") continue;
    if (seeds || !isWanted(record)) throw anothers;
    seeds = record;
  }
  if (header.player !== player) throw anothers;
  if (!seeds) throw new Unknown(NO_RECORD);
  // In an older version it means nothing, and its shape has not been checked.
  if (header.version < VERSION_WITH_RESTORES) seeds.retired = undefined;
  return { file, header, rules, notices, seeds };
}
