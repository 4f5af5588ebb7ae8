// Checking an export or evidence file, as docs/evidence.md specifies. This folder is a second
// implementation of the game on purpose: it shares nothing with the server, and tests compare them.

import { Findings } from "./findings.js";
import { PairAudit } from "./pair.js";
import { VERSION_WITH_RESTORES, wellFormed } from "./records.js";
import { Notices } from "./restores.js";
import { SeedUses } from "./reused-seeds.js";
import { Rulebook } from "./rulebook.js";
import { ShoeAudit } from "./shoe.js";
import { shoeName } from "./shoe-shapes.js";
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
  const uses = new SeedUses();
  /** @type {Header} */
  let header = { version: 0, player: "", public_key: "" };
  /** @type {PairAudit | null} */
  let pair = null;
  /** @type {ShoeAudit | null} */
  let shoe = null;
  /** @type {Pair | null} */
  let before = null;
  /** @type {Notices | null} None in a version that has none. */
  let notices = null;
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
      if (record.version >= VERSION_WITH_RESTORES) {
        notices = new Notices(header.seen_key ?? header.public_key, findings);
      }
    } else if (kind === "restore") {
      await notices?.add(record);
    } else if (kind === "rules") {
      rulebook.add(record);
    } else if (kind === "pair") {
      noteLimits(record, before, findings);
      before = record;
      const retired = (await notices?.cover(record.pair, record)) ? record.retired : null;
      pair = new PairAudit({ ...record, retired }, header, rulebook, findings);
      await pair.open(uses.add(record.commitment, `pair ${record.pair}`));
    } else if (kind === "shoe") {
      const retired = (await notices?.cover(record.shoe, record)) ? record.retired : null;
      shoe = new ShoeAudit({ ...record, retired }, header, rulebook, findings);
      await shoe.open(uses.add(record.commitment, shoeName(record)));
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
      const { verified, failed, unrevealed, undone } = findings.counts;
      onProgress?.(verified + failed + unrevealed + undone);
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
    findings.noteWithheld(`pair ${pair}`, pair);
  } else if (server_seed && !closing) {
    findings.couldNotCheck(`Pair ${pair} has no closing, so its last coups may be missing.`);
  }
  const resumes = findings.restores.some(({ first_number }) => first_number === pair);
  if (before && pair > before.pair + 1 && !resumes) {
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
