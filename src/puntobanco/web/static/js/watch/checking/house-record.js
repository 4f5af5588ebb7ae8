// The house's own record of one series, which is believed only as far as it can be checked.

import { confirmStill } from "../../account/player.js";
import { readRecords } from "../../audit/reading/lines.js";
import { VERSION_WITH_RESTORES, wellFormed } from "../../audit/reading/records.js";
import { UnreadableFile } from "../../audit/reading/unreadable.js";
import { Unreachable } from "../../lib/api.js";
import { idOf, isShoe, shoeId } from "../journal.js";
import { isNoAnswerStatus } from "../no-answer.js";

/** @import { Header, SeriesRecord } from "../../audit/reading/fields.js" */
/** @import { Notice } from "../../audit/restores.js" */
/** @import { Key } from "../../audit/wording/wording.js" */
/** @import { Rules } from "../../lib/types.js" */
/** @import { Entry } from "../journal.js" */

/**
 * @typedef {object} HouseRecord
 * @property {Blob} file The export. A browser keeps a large one on disk.
 * @property {Header} header
 * @property {{hash: string, rules: object}[]} rules
 * @property {Notice[]} notices
 * @property {SeriesRecord} series Its `pair` or `shoe` line.
 */

const EXPORT = "/api/v1/coups/export";
const TIMEOUT_MS = 120_000;
const MAX_RULES = 1_000;
/** One seed is retired once. */
const MAX_NOTICES = 1;

/** The house did not give a usable record. */
export class Withheld {
  /** @param {Key} [key] */
  constructor(key = "obstacle.no_record") {
    this.obstacle = { key };
  }
}

/** It answered that it has none. */
export class Unknown extends Withheld {}

/** It was not asked, or its answer did not arrive, so it has refused nothing. */
export class Unfetched extends Withheld {}

/**
 * @param {string} player
 * @param {Entry} entry
 * @param {{kept: Blob | undefined, ask: boolean}} options One that was kept is not asked for again.
 * @returns {Promise<HouseRecord | Withheld>} It fails if no answer comes.
 */
export async function houseRecord(player, entry, { kept, ask }) {
  if (kept) return readable(kept, player, entry);
  if (!ask) return new Unfetched();
  const query = isShoe(entry)
    ? `shoe=${(entry.rival ?? entry.seen).commitment}`
    : `pair=${entry.number}`;
  const file = await download(`${EXPORT}?${query}`);
  const record = file instanceof Withheld ? file : await readable(file, player, entry);
  // Another tab may have signed in as someone else, whose record the house would rightly give.
  if (record instanceof Withheld) await confirmStill(player);
  return record;
}

/** @type {(file: Blob, player: string, entry: Entry) => Promise<HouseRecord | Withheld>} */
async function readable(file, player, entry) {
  try {
    return await survey(file, player, entry);
  } catch (error) {
    if (error instanceof UnreadableFile) return new Withheld("obstacle.damaged");
    throw error;
  }
}

/** @param {HouseRecord | Withheld} house Its lines about the player's bets, and a shoe's draws. */
export async function* recordsOf(house) {
  if (house instanceof Withheld) return;
  for await (const line of readRecords(house.file)) {
    if (["coup", "withdrawal", "draw"].includes(line.record)) yield line;
  }
}

/**
 * The verifier's own tables, which come from the package and not from those on offer.
 * @returns {Promise<Rules[] | null>} Null if the house refuses them.
 */
export async function builtInRules() {
  const file = await download("/verify/tables");
  return file instanceof Withheld
    ? null
    : file
        .text()
        .then(JSON.parse)
        .catch(() => null);
}

/** @param {string} address */
async function download(address) {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status === 404) return new Unknown();
    if (response.ok) return await response.blob();
    if (!isNoAnswerStatus(response.status)) return new Withheld();
  } catch {
    // The connection broke, or timed out.
  }
  throw new Unreachable();
}

/** @type {(file: Blob, player: string, entry: Entry) => Promise<HouseRecord | Withheld>} */
async function survey(file, player, entry) {
  const anothers = new Withheld("obstacle.anothers");
  const rules = [];
  const notices = [];
  let header;
  let series;
  for await (const record of wellFormed(readRecords(file))) {
    const kind = record.record;
    if (kind === "header") header = record;
    if (kind === "rules" && rules.push(record) > MAX_RULES)
      return new Withheld("obstacle.many_rules");
    if (kind === "restore" && notices.push(record) > MAX_NOTICES) return anothers;
    if (kind !== "pair" && kind !== "shoe") continue;
    if (series || (kind === "pair" ? record.pair : shoeId(record)) !== idOf(entry)) return anothers;
    series = record;
  }
  if (header.player !== player) return anothers;
  if (!series) return new Unknown();
  // In an older version it means nothing, and its shape has not been checked.
  if (header.version < VERSION_WITH_RESTORES) series.retired = undefined;
  return { file, header, rules, notices, series };
}
