// Checking an export or evidence file, as docs/evidence.md specifies. This folder is a second
// implementation of the game on purpose: it shares nothing with the server, and tests compare them.

import { coupsIn, Findings } from "./findings.js";
import { FROM_AN_ACCOUNT } from "./reading/lines.js";
import { VERSION_WITH_RESTORES, wellFormed } from "./reading/records.js";
import { UnreadableFile } from "./reading/unreadable.js";
import { Notices } from "./restores.js";
import { Rulebook } from "./rulebook.js";
import { SeedPair } from "./seed-pair.js";
import { Shoe } from "./shoe.js";
import { Walk } from "./walk.js";

export { UnreadableFile };

/** @import { Rules } from "../lib/types.js" */
/** @import { Report, SeriesName } from "./findings.js" */
/** @import { Header, PairRecord } from "./reading/fields.js" */

const LONGEST_STRETCH_MS = 30;

/**
 * @typedef {object} Options
 * @property {Rules[]} [knownRules] The checker's own tables.
 * @property {string | null} [expectedKey]
 * @property {(coups: number) => void} [onProgress] Hears how many have been checked so far.
 */

/**
 * @param {Iterable<any> | AsyncIterable<any>} records
 * @param {Options} [options]
 * @returns {Promise<Report>}
 */
export async function audit(records, { knownRules = [], expectedKey = null, onProgress } = {}) {
  const findings = new Findings();
  const file = new FileAudit(findings, new Rulebook(knownRules, findings), expectedKey);
  let restedAt = performance.now();
  for await (const record of wellFormed(records)) {
    await file.take(record);
    if (record.record === "end" || performance.now() - restedAt > LONGEST_STRETCH_MS) {
      onProgress?.(coupsIn(findings.counts));
      await rest();
      restedAt = performance.now();
    }
  }
  return findings.report();
}

/** Hands each series to a `Walk`, and makes the checks that span them. */
class FileAudit {
  #findings;
  #rulebook;
  #expectedKey;
  /** @type {Header} */
  #header = { version: 0, player: "", public_key: "" };
  /** @type {Notices | null} None in a version that has none. */
  #notices = null;
  /** @type {Walk | null} */
  #walk = null;
  /** @type {any[]} A shoe and its records, which wait until all of its draws are in. */
  #ofShoe = [];
  /** @type {PairRecord | null} */
  #lastPair = null;
  /** @type {Map<string, SeriesName>} By commitment, the first series that had it. */
  #firstUses = new Map();
  #coups = 0;

  /**
   * @param {Findings} findings
   * @param {Rulebook} rulebook
   * @param {string | null} expectedKey
   */
  constructor(findings, rulebook, expectedKey) {
    this.#findings = findings;
    this.#rulebook = rulebook;
    this.#expectedKey = expectedKey;
  }

  /** @param {any} record The next, which is well formed. */
  async take(record) {
    const kind = record.record;
    if (kind === "shoe" || kind === "end") await this.#walkShoe();
    if (kind === "header") return this.#begin(record);
    if (kind === "restore") return this.#notices?.add(record);
    if (kind === "rules") return this.#rulebook.add(record);
    if (kind === "pair") return this.#openSeries(record);
    if (kind === "end") return this.#end(record);
    if (kind === "coup") this.#coups++;
    if (kind === "shoe" || this.#ofShoe.length) this.#ofShoe.push(record);
    else await this.#walk?.take(record);
  }

  async #walkShoe() {
    const [shoe, ...records] = this.#ofShoe.splice(0);
    if (shoe) await this.#openSeries(shoe, records);
    for (const record of records) await this.#walk?.take(record);
  }

  /** @param {Header} header */
  #begin(header) {
    const { public_key: given, seen_key: seen, version } = header;
    const findings = this.#findings;
    this.#header = header;
    if (FROM_AN_ACCOUNT in header) findings.note({ key: "note.only_history" });
    if (!this.#expectedKey) findings.note({ key: "note.no_key", given });
    else if (given !== this.#expectedKey) findings.add([{ key: "wrong_key.expected", given }]);
    if (seen && given !== seen) findings.add([{ key: "wrong_key.seen", due: seen, given }]);
    if (version >= VERSION_WITH_RESTORES) this.#notices = new Notices(seen ?? given, findings);
  }

  /**
   * @param {any} given A `pair` or a `shoe`.
   * @param {any[]} [records] A shoe's others.
   */
  async #openSeries(given, records = []) {
    this.#walk?.close();
    const isPair = given.record === "pair";
    if (isPair) this.#noteGap(given);
    const isRetired = await this.#notices?.cover(isPair ? given.pair : given.shoe, given);
    const record = { ...given, retired: isRetired ? given.retired : null };
    const series = isPair ? new SeedPair(record) : new Shoe(record, this.#rulebook, records);
    // Each use of a seed but the first is at fault, so that its coups count once.
    const first = this.#firstUses.get(record.commitment);
    if (!first) this.#firstUses.set(record.commitment, series.name);
    this.#walk = new Walk(series, this.#header, this.#rulebook, this.#findings);
    await this.#walk.open(first ? [{ key: "reused_seed.earlier", series: first }] : []);
  }

  /** @param {PairRecord} record A player's seed pairs follow one another, unlike their shoes. */
  #noteGap(record) {
    const findings = this.#findings;
    const [before, { pair }] = [this.#lastPair, record];
    this.#lastPair = record;
    if (!before) return;
    const resumes = findings.restores.some(({ first_number }) => first_number === pair);
    if (pair > before.pair + 1 && !resumes) {
      findings.note({ key: "note.gap", before: before.pair, pair });
    }
    if (!before.server_seed) findings.note({ key: "note.over_but_secret", pair: before.pair });
  }

  /** @param {{coups: number}} end */
  #end({ coups: due }) {
    this.#walk?.close();
    const given = this.#coups;
    if (given) this.#findings.noteAlways({ key: "note.unsigned_fields" });
    if (given === due) return;
    if (!this.#findings.hasProblems) throw new UnreadableFile({ key: "file.miscount", due, given });
    this.#findings.note({ key: "note.miscount", due, given });
  }
}

/** Let the page draw and answer. A timer would be slowed to a crawl in a hidden tab. */
function rest() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
