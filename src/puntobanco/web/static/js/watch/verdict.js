// From an audit's report to the verdict that the journal keeps.

import { Withheld } from "./house-record.js";

/** @import { Report } from "../check/findings.js" */
/** @import { Rules } from "../lib/types.js" */
/** @import { HouseRecord } from "./house-record.js" */
/** @import { Problem, Verdict } from "./journal.js" */

const PROBLEMS_OF_A_KIND = 5;

/**
 * @param {HouseRecord | Withheld} house
 * @param {Report | null} report
 * @param {Rules[] | null} knownRules
 * @param {{receipts: number, elsewhere: number, shoe?: string}} known `shoe` is its id, if a shoe.
 * @returns {Verdict}
 */
export function verdictOf(house, report, knownRules, { receipts, elsewhere, shoe }) {
  const found = (report?.problems ?? []).map((problem) => (shoe ? inShoe(problem, shoe) : problem));
  const problems = firstOfEachKind(found);
  let obstacle = null;
  if (house instanceof Withheld) obstacle = house.message;
  else if (!house.seeds.server_seed || !house.seeds.closing) obstacle = "did not reveal its seed";
  else if (!report) obstacle = "gave receipts or rules that can't be read";
  else if (!knownRules) obstacle = "did not hand over the built-in tables' rules";
  return {
    verified: report?.verified ?? 0,
    problems,
    unlisted: found.length - problems.length,
    obstacle,
    signaturesChecked: report?.signaturesChecked ?? true,
    receipts,
    elsewhere,
  };
}

/** @param {Report | null} report */
export function coupsIn(report) {
  return report ? report.verified + report.failed + report.unrevealed : 0;
}

/**
 * @param {{code: string, detail: string, place?: number | null}} problem
 * @param {string} id
 * @returns {Problem}
 */
function inShoe({ code, detail, place }, id) {
  return { code, detail, pair: id, nonce: place ?? null };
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
