// From an audit's report on one series to the verdict that the journal keeps.

import { coupsIn } from "../../audit/findings.js";
import { isShoe } from "../journal.js";
import { recordsOf, Withheld } from "./house-record.js";

/** @import { Report } from "../../audit/findings.js" */
/** @import { Notice } from "../../audit/restores.js" */
/** @import { Message } from "../../audit/wording/wording.js" */
/** @import { Problem, Verdict } from "../journal.js" */
/** @import { Source } from "./evidence.js" */

const PROBLEMS_OF_A_KIND = 5;

/**
 * @param {Source} source
 * @param {Report | null} report Null if what the house gave this device is malformed.
 * @param {{hadTables: boolean}} options Whether the audit had the built-in tables' rules.
 * @returns {Promise<{verdict: Verdict, recorded: number, notice?: Notice}>} With how many of its
 *   coups were not undone, and the notice of the restore that retired it.
 */
export async function judge(source, report, { hadTables }) {
  const { entry, house } = source;
  const counted = report ? coupsIn(report) : 0;
  const recorded = counted - (report?.undone ?? 0);
  const found = (report?.problems ?? []).map(({ code, detail, pair, nonce, place = null }) =>
    isShoe(entry) ? { code, detail, pair: entry.id, nonce: place } : { code, detail, pair, nonce },
  );
  const problems = firstOfEachKind(found);
  /** @type {Verdict} */
  const verdict = {
    verified: report?.verified ?? 0,
    problems,
    unlisted: found.length - problems.length,
    obstacle: obstacleTo(house, report, hadTables),
    signaturesChecked: report?.signaturesChecked ?? true,
    receipts: entry.receipts,
    elsewhere: await playedElsewhere(source, counted),
  };
  if (house instanceof Withheld || !house.series.retired || !report?.restores.length) {
    return { verdict, recorded };
  }
  if (report.problems.some(({ code }) => code === "bad_signature")) return { verdict, recorded };
  verdict.restore = house.series.server_seed ? "retired" : "secret";
  // A seed pair's nonce tells of coups on other devices too, which left no receipt here.
  const known = isShoe(entry) ? [] : [entry.coups - recorded, entry.verdict?.undone ?? 0];
  if (verdict.restore === "retired") verdict.undone = Math.max(report.undone, ...known);
  return { verdict, recorded, notice: house.notices[0] };
}

/**
 * The verdict on what a restore left no record of. It is final, as there is nothing to ask for.
 * @param {Verdict} verdict
 * @param {number} undone
 * @returns {Verdict}
 */
export function lost(verdict, undone) {
  return { ...verdict, verified: 0, obstacle: null, elsewhere: 0, restore: "lost", undone };
}

/** @type {(house: Source["house"], report: Report | null, hadTables: boolean) => Message | null} */
function obstacleTo(house, report, hadTables) {
  if (house instanceof Withheld) return house.obstacle;
  if (!house.series.server_seed || !house.series.closing) return { key: "obstacle.unrevealed" };
  if (!report) return { key: "obstacle.unreadable" };
  return hadTables ? null : { key: "obstacle.no_tables" };
}

/**
 * @param {Source} source
 * @param {number} counted
 * @returns {Promise<number>} How many coups left no receipt here or, in a shoe, no last slip.
 */
async function playedElsewhere({ entry, receipts, slips, house }, counted) {
  if (!isShoe(entry)) return Math.max(0, counted - receipts.length);
  const revisions = new Map(slips.map(({ place, revision }) => [place, revision]));
  let count = 0;
  for await (const { record, place, revision } of recordsOf(house)) {
    if (record !== "draw" && revisions.get(place) !== revision) count += 1;
  }
  return count;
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
