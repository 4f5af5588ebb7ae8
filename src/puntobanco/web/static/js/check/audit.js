// Checking an export or evidence file, as docs/evidence.md specifies. This folder is a second
// implementation of the game on purpose: it shares nothing with the server, and tests compare them.

import { Findings } from "./findings.js";
import { PairAudit } from "./pair.js";
import { wellFormed } from "./records.js";
import { Rulebook } from "./rulebook.js";

export { UnreadableFile } from "./unreadable.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { Report } from "./findings.js" */
/** @import { Header } from "./records.js" */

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
  const rulebook = new Rulebook(knownRules, findings.notes);
  /** @type {Header} */
  let header = { player: "", public_key: "" };
  /** @type {PairAudit | null} */
  let pair = null;
  let restedAt = performance.now();

  for await (const record of wellFormed(records)) {
    const kind = record.record;
    if (kind === "pair" || kind === "end") pair?.close();
    if (kind === "header") {
      header = record;
      checkKey(header, expectedKey, findings);
    } else if (kind === "rules") {
      rulebook.add(record);
    } else if (kind === "pair") {
      if (!record.seen) findings.notes.add(UNSEEN_COMMITMENT);
      pair = new PairAudit(record, header, rulebook, findings);
      await pair.open();
    } else if (kind === "held") {
      await pair?.hold(record);
    } else if (kind === "coup") {
      await pair?.check(record);
    }
    if (kind === "end" || performance.now() - restedAt > LONGEST_STRETCH_MS) {
      const { verified, failed, unrevealed } = findings.counts;
      onProgress?.(verified + failed + unrevealed);
      await rest();
      restedAt = performance.now();
    }
  }
  return findings.report();
}

const UNSEEN_COMMITMENT =
  "Where no device saved a commitment at the time, it comes from the file alone, " +
  "which can't show that it was made before the bets.";

/**
 * @param {Header} header
 * @param {string | null} expectedKey
 * @param {Findings} findings
 */
function checkKey({ public_key: key, seen_key: seenKey }, expectedKey, findings) {
  if (expectedKey && key !== expectedKey) {
    findings.add([["wrong_key", `The file's key is ${key}, not the one expected.`]]);
  }
  if (seenKey && key !== seenKey) {
    findings.add([["wrong_key", `The house's key is ${key}, and the device saw ${seenKey}.`]]);
  }
  if (!expectedKey && !seenKey) {
    findings.notes.add(`No key was expected, so the file's own was used: ${key}.`);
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
