// Checking an export or evidence file, as docs/evidence.md specifies. This folder is a second
// implementation of the game on purpose: it shares nothing with the server, and tests compare them.

import { Findings } from "./findings.js";
import { PairAudit } from "./pair.js";
import { wellFormed } from "./records.js";
import { Rulebook } from "./rulebook.js";
import { ShoeAudit } from "./shoe.js";
import { UnreadableFile } from "./unreadable.js";

export { UnreadableFile };

/** @import { Rules } from "../lib/types.js" */
/** @import { Report } from "./findings.js" */
/** @import { Header, Pair } from "./records.js" */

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
  const rulebook = new Rulebook(knownRules, findings);
  /** @type {Header} */
  let header = { player: "", public_key: "" };
  /** @type {PairAudit | null} */
  let pair = null;
  /** @type {ShoeAudit | null} */
  let shoe = null;
  /** @type {Pair | null} */
  let before = null;
  let coups = 0;
  let restedAt = performance.now();

  for await (const record of wellFormed(records)) {
    const kind = record.record;
    if (kind === "pair" || kind === "shoe" || kind === "end") (shoe ?? pair)?.close();
    if (kind === "pair" || kind === "shoe") noteWhoseWord(record, findings);
    if (kind === "coup") coups++;
    if (kind === "header") {
      header = record;
      checkKey(header, expectedKey, findings);
    } else if (kind === "rules") {
      rulebook.add(record);
    } else if (kind === "pair") {
      noteLimits(record, before, findings);
      before = record;
      pair = new PairAudit(record, header, rulebook, findings);
      await pair.open();
    } else if (kind === "shoe") {
      shoe = new ShoeAudit(record, header, rulebook, findings);
      await shoe.open();
    } else if (shoe && kind !== "end") {
      await shoe.take(record);
    } else if (kind === "held") {
      await pair?.hold(record);
    } else if (kind === "coup") {
      await pair?.check(record);
    } else if (record.coups !== coups) {
      const miscount = `The file should have ${record.coups} coups, and has ${coups}.`;
      if (!findings.hasProblems) throw new UnreadableFile(`${miscount} Lines were lost or added.`);
      findings.note(miscount);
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

/**
 * @param {{seen?: object}} seeds A pair or a shoe.
 * @param {Findings} findings
 */
function noteWhoseWord({ seen }, findings) {
  findings.note(
    seen
      ? "What the device saw counts only if you saved this file from your own."
      : "Commitments are the file's own word: compare them with those you saw at the time.",
  );
}

/**
 * @param {Pair} pair
 * @param {Pair | null} before
 * @param {Findings} findings
 */
function noteLimits({ pair, withheld, server_seed, closing }, before, findings) {
  if (withheld) {
    findings.couldNotCheck(`The house would not give the records of pair ${pair}.`);
  } else if (server_seed && !closing) {
    findings.couldNotCheck(`Pair ${pair} has no closing, so its last coups may be missing.`);
  }
  if (before && pair > before.pair + 1) {
    findings.note(`The file goes from pair ${before.pair} to pair ${pair}.`);
  }
  if (before && !before.server_seed) {
    findings.note(`Pair ${before.pair} is over, yet its seed is not revealed.`);
  }
}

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
  if (!expectedKey) {
    findings.note(`No expected key was given, so the file's own was used: ${key}.`);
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
