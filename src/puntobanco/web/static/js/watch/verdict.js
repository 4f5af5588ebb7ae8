// From an audit's report to the verdict that the journal keeps.

import { Withheld } from "./house-record.js";

/** @import { Report } from "../check/findings.js" */
/** @import { Notice } from "../check/restores.js" */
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

/**
 * @param {HouseRecord | Withheld} house
 * @param {Report | null} report
 * @returns {Notice | undefined} That of the restore which retired it, if all is duly signed.
 */
export function retiringNotice(house, report) {
  if (house instanceof Withheld || !house.seeds.retired || !report?.restores.length) return;
  return report.problems.some(({ code }) => code === "bad_signature")
    ? undefined
    : house.notices[0];
}

/**
 * @param {Verdict} verdict On a pair or shoe that a restore retired.
 * @param {HouseRecord | Withheld} house
 * @param {number} undone
 */
export function markRetired(verdict, house, undone) {
  const isSecret = !(house instanceof Withheld || house.seeds.server_seed);
  Object.assign(verdict, isSecret ? { restore: "secret" } : { restore: "retired", undone });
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

/** @param {Report | null} report */
export function coupsIn(report) {
  return report ? report.verified + report.failed + report.unrevealed + report.undone : 0;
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

/** @param {Verdict} verdict The house could mend its record later, so the one that failed is kept. */
export function isDamning({ obstacle, problems }) {
  return !obstacle && problems.length > 0;
}
