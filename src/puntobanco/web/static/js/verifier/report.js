// What the audit of a file found.

import { coups, figure } from "../lib/counts.js";
import { html } from "../lib/dom.js";
import { onRequest, verdict } from "./parts.js";

/** @import { Problem, Report, Whereabouts } from "../check/findings.js" */

const PROBLEMS_SHOWN = 20;

/**
 * @param {Report} report
 * @param {string} name The file's.
 */
export function judgeFile(report, name) {
  const { verified, failed, unrevealed, undone, problems, signaturesChecked, complete } = report;
  const total = verified + failed + unrevealed + undone;
  if (problems.length) {
    const title = failed ? `${figure(failed)} of ${coups(total)} failed` : "A check failed";
    return verdict("bad", title, `What is wrong in ${name} is named below.`);
  }
  if (report.restores.length) {
    return verdict(
      "open",
      "The operator restored a backup",
      `No problem was found in ${name}, and ${figure(verified)} of ${coups(total)} verified.`,
      "Coups played between the backup and the restore are gone from the house’s record.",
      signaturesChecked ? "The notice is signed." : "Signatures were not checked here.",
    );
  }
  if (!total) return verdict("open", "Nothing to check", `There are no coups in ${name}.`);
  const title = `${figure(verified)} of ${coups(total)} verified`;
  const sentences = [`No problem was found in ${name}.`];
  if (unrevealed) {
    sentences.push(
      `The cards of ${coups(unrevealed)} can’t be checked while the server seed is secret:`,
      "rotate your seeds, or let a shared shoe end, and export again.",
    );
  } else if (!complete) {
    sentences.push("Not all of it could be checked: see the limits below.");
  }
  if (!signaturesChecked) sentences.push("Signatures were not checked here.");
  return verdict(complete && signaturesChecked ? "good" : "open", title, ...sentences);
}

/** @param {Report} report */
export function reportParts({ verified, failed, unrevealed, undone, problems, notes }) {
  const always = { Verified: verified, Failed: failed, Unrevealed: unrevealed };
  const counts = Object.entries(undone ? { ...always, Undone: undone } : always).map(
    ([name, count]) => html("div", {}, html("dt", {}, name), html("dd", {}, figure(count))),
  );
  /** @type {Node[]} */
  const parts = [html("dl", { class: "facts" }, ...counts)];
  if (problems.length) {
    parts.push(html("h3", {}, "Problems"), problemList(problems.slice(0, PROBLEMS_SHOWN)));
  }
  const rest = problems.slice(PROBLEMS_SHOWN);
  if (rest.length) parts.push(onRequest(`${figure(rest.length)} more`, () => problemList(rest)));
  if (notes.length) {
    const items = notes.map((note) => html("li", {}, note));
    parts.push(html("h3", {}, "Limits of this check"), html("ul", { class: "note" }, ...items));
  }
  return parts;
}

/** @param {Problem[]} problems */
function problemList(problems) {
  const items = problems.map(({ code, detail, ...where }) => {
    const place = placeOf(where);
    return html("li", {}, html("strong", {}, place), html("code", {}, code), html("p", {}, detail));
  });
  return html("ul", { class: "problems" }, ...items);
}

/** @param {Whereabouts} where */
function placeOf({ pair, nonce, room, shoe, place }) {
  if (room !== undefined)
    return `Shoe ${shoe} at ${room}${place === null ? "" : `, place ${place}`}`;
  return pair === null ? "The file" : `Pair ${pair}${nonce === null ? "" : `, nonce ${nonce}`}`;
}
