// Dealing every coup of a finished pair again, and deciding what to keep afterwards.

import { audit, UnreadableFile } from "../check/audit.js";
import { evidence, gather } from "./evidence.js";
import { builtInRules, Withheld } from "./house-record.js";
import { duePairs, hasFailed, isChecked, pairOf, raise } from "./journal.js";
import { exportKey, heldKey } from "./keys.js";
import { erase, readAll, write } from "./store.js";

/** @import { Options } from "../check/audit.js" */
/** @import { Report } from "../check/findings.js" */
/** @import { Rules } from "../lib/types.js" */
/** @import { Source } from "./evidence.js" */
/** @import { Journal, Problem, Verdict } from "./journal.js" */
/** @import { Watch } from "./watch.js" */

const PROBLEMS_OF_A_KIND = 5;
const VERIFIED_RECEIPTS_KEPT = 10_000;
const VERIFIED_PAIRS_KEPT = 100;

/**
 * @param {Watch} watch
 * @param {(coups: number) => void} onProgress
 */
export async function checkDuePairs(watch, onProgress) {
  const { player } = watch.journal;
  /** @type {number[]} */
  const withCoups = [];
  let done = 0;
  const knownRules = await builtInRules();
  for (const pair of duePairs(watch.journal)) {
    const source = await gather(player, pair, { ask: true });
    const report = await auditPair(watch.journal, source, {
      knownRules: knownRules ?? [],
      onProgress: (coups) => onProgress(done + coups),
    });
    const verdict = verdictOf(source, report, knownRules);
    const counted = coupsIn(report);
    const house = source.house instanceof Withheld ? null : source.house;
    // The house could mend its record later, so the one that failed is kept.
    if (house && !verdict.obstacle && verdict.problems.length) {
      await write(exportKey(player, pair.number), house.file);
    }
    done += counted;
    if (counted) withCoups.push(pair.number);
    await watch.amend((journal) => {
      const coups = verdict.obstacle ? Math.max(counted, pair.coups) : counted;
      Object.assign(pairOf(journal, pair.number), { verdict, coups });
      if (counted) journal.lastChecked = withCoups;
      // This pair will be checked again, and the house's next answer must not wipe its faults.
      for (const { code, detail, nonce } of verdict.obstacle ? verdict.problems : []) {
        raise(journal, code, detail, pair.number, nonce);
      }
      const closedAt = house?.pair.closing?.coups ?? pair.coups;
      if (closedAt < pair.coups) {
        const detail = `The house had counted ${pair.coups} coups, and closed at ${closedAt}.`;
        raise(journal, "dropped_coup", detail, pair.number);
      }
    });
  }
  await thinOut(watch);
}

/**
 * @param {Journal} journal
 * @param {Source} source
 * @param {Options} options
 * @returns {Promise<Report | null>} Null if what the house gave this device is malformed.
 */
async function auditPair(journal, source, options) {
  try {
    return await audit(evidence(journal, [source]), options);
  } catch (error) {
    if (error instanceof UnreadableFile) return null;
    throw error;
  }
}

/**
 * @param {Source} source
 * @param {Report | null} report
 * @param {Rules[] | null} knownRules
 * @returns {Verdict}
 */
function verdictOf({ pair, held, house }, report, knownRules) {
  const found = report?.problems ?? [];
  const problems = firstOfEachKind(found);
  let obstacle = null;
  if (house instanceof Withheld) obstacle = house.message;
  else if (!house.pair.server_seed || !house.pair.closing) obstacle = "did not reveal its seed";
  else if (!report) obstacle = "gave receipts or rules that can't be read";
  else if (!knownRules) obstacle = "did not hand over the built-in tables' rules";
  return {
    verified: report?.verified ?? 0,
    problems,
    unlisted: found.length - problems.length,
    obstacle,
    signaturesChecked: report?.signaturesChecked ?? true,
    receipts: pair.receipts,
    elsewhere: Math.max(0, coupsIn(report) - held.length),
  };
}

/** @param {Report | null} report */
function coupsIn(report) {
  return report ? report.verified + report.failed + report.unrevealed : 0;
}

/** @param {Problem[]} problems */
function firstOfEachKind(problems) {
  /** @type {Record<string, number>} */
  const counts = {};
  return problems.filter(({ code }) => {
    counts[code] = (counts[code] ?? 0) + 1;
    return counts[code] <= PROBLEMS_OF_A_KIND;
  });
}

/**
 * An older verified pair keeps only its last receipt, whose chain of hashes still pins every coup
 * before it. The oldest are forgotten. Nothing of a failed or unchecked pair is dropped.
 * @param {Watch} watch
 */
async function thinOut(watch) {
  const { player, pairs, lastChecked } = watch.journal;
  const newestFirst = Object.values(pairs)
    .filter((pair) => isChecked(pair) && !hasFailed(watch.journal, pair))
    .reverse();
  let newerReceipts = 0;
  for (const [place, { number, receipts }] of newestFirst.entries()) {
    if (place >= VERIFIED_PAIRS_KEPT && !lastChecked.includes(number)) {
      await erase(heldKey(player, number));
      await watch.amend((journal) => delete journal.pairs[number]);
    } else if (newerReceipts >= VERIFIED_RECEIPTS_KEPT) {
      const last = (await readAll(heldKey(player, number))).at(-1);
      if (last) await erase(heldKey(player, number), heldKey(player, number, last.nonce));
    }
    newerReceipts += receipts;
  }
}
