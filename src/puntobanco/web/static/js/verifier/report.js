// What the audit of a file found.

import { coupsIn } from "../audit/findings.js";
import { TITLES } from "../audit/wording/problems.js";
import { inWords, placeInWords } from "../audit/wording/wording.js";
import { figure } from "../lib/counts.js";
import { html } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { onRequest, verdict } from "./parts.js";

/** @import { Problem, Report, Whereabouts } from "../audit/findings.js" */

const PROBLEMS_SHOWN = 20;
const IN_THE_VERDICT = ["note.only_history", "note.unsigned_fields"];

/**
 * @param {Report} report
 * @param {string} name The file's.
 */
export function judgeFile(report, name) {
  const { verified, failed, unrevealed, problems, signaturesChecked, complete } = report;
  const values = { name, verified, failed, count: coupsIn(report) };
  if (problems.length) {
    const title = failed
      ? tn("{failed} of {count} coup failed", "{failed} of {count} coups failed", values)
      : t("A check failed");
    return verdict("bad", title, t("What is wrong in {name} is named below.", values));
  }
  const unsigned = t("Signatures were not checked here.");
  if (report.restores.length) {
    return verdict(
      "open",
      t("The operator restored a backup"),
      tn(
        "No problem was found in {name}, and {verified} of {count} coup verified.",
        "No problem was found in {name}, and {verified} of {count} coups verified.",
        values,
      ),
      t("Coups played between the backup and the restore are gone from the house’s record."),
      signaturesChecked ? t("The notice is signed.") : unsigned,
      ...leftOut(report),
    );
  }
  if (!values.count)
    return verdict("open", t("Nothing to check"), t("There are no coups in {name}.", values));
  const title = tn(
    "{verified} of {count} coup verified",
    "{verified} of {count} coups verified",
    values,
  );
  const sentences = [t("No problem was found in {name}.", values), ...leftOut(report)];
  if (unrevealed) {
    sentences.push(
      tn(
        "The cards of {count} coup can’t be checked while the server seed is secret: rotate your seeds, or let a shared shoe end, and export again.",
        "The cards of {count} coups can’t be checked while the server seed is secret: rotate your seeds, or let a shared shoe end, and export again.",
        { count: unrevealed },
      ),
    );
  } else if (!complete) {
    sentences.push(t("Not all of it could be checked: see the limits below."));
  }
  if (!signaturesChecked) sentences.push(unsigned);
  return verdict(complete && signaturesChecked ? "good" : "open", title, ...sentences);
}

/** @param {Report} report What a passing verdict must not seem to cover. */
function leftOut({ notes }) {
  return notes.filter(({ key }) => IN_THE_VERDICT.includes(key)).map(inWords);
}

/** @param {Report} report */
export function reportParts(report) {
  const { verified, failed, unrevealed, undone, problems } = report;
  const notes = report.notes.filter(({ key }) => problems.length || !IN_THE_VERDICT.includes(key));
  /** @type {(name: string, count: number) => Node} */
  const fact = (name, count) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, figure(count)));
  const counts = [
    fact(t("Verified"), verified),
    fact(t("Failed"), failed),
    fact(t("Unrevealed"), unrevealed),
  ];
  if (undone) counts.push(fact(t("Undone"), undone));
  /** @type {Node[]} */
  const parts = [html("dl", { class: "facts" }, ...counts)];
  if (problems.length) {
    parts.push(html("h3", {}, t("Problems")), problemList(problems.slice(0, PROBLEMS_SHOWN)));
  }
  const rest = problems.slice(PROBLEMS_SHOWN);
  if (rest.length)
    parts.push(onRequest(t("{count} more", { count: rest.length }), () => problemList(rest)));
  if (report.unused_shares.length) parts.push(...unusedShares(report.unused_shares));
  if (notes.length) {
    const items = notes.map((note) => html("li", {}, inWords(note)));
    parts.push(html("h3", {}, t("Limits of this check")), html("ul", { class: "note" }, ...items));
  }
  return parts;
}

/** @param {Report["unused_shares"]} seats */
function unusedShares(seats) {
  /** @param {Report["unused_shares"]} some */
  const list = (some) => {
    const items = some.map(({ room, shoe, seat, unused, sealed: count }) =>
      tn(
        "{table}, shoe {number}, seat {seat}: {unused} of {count} sealed share went unused.",
        "{table}, shoe {number}, seat {seat}: {unused} of {count} sealed shares went unused.",
        { table: room, number: String(shoe), seat, unused, count },
      ),
    );
    return html("ul", { class: "note" }, ...items.map((item) => html("li", {}, item)));
  };
  const why = t(
    "Each player’s device adds a random share to every coup. One goes unused when a phone sleeps or loses its connection. A house that wanted other cards would leave one out too, so ask that player if it happens often.",
  );
  const rest = seats.slice(PROBLEMS_SHOWN);
  return [
    html("h3", {}, t("Unused shares")),
    html("p", { class: "note" }, why),
    list(seats.slice(0, PROBLEMS_SHOWN)),
    ...(rest.length
      ? [onRequest(t("{count} more", { count: rest.length }), () => list(rest))]
      : []),
  ];
}

/** @param {Problem[]} problems */
function problemList(problems) {
  const items = problems.map(({ code, detail, line, dealt_at, ...where }) => {
    const place = placeOf(where);
    return html(
      "li",
      {},
      html("strong", {}, place),
      html("span", { class: "problem-title" }, TITLES[code] ?? ""),
      html("p", {}, inWords(detail)),
      ...(line ? [html("p", { class: "note" }, sourceOf(line, dealt_at))] : []),
      html("details", {}, html("summary", {}, t("Its code")), html("code", {}, code)),
    );
  });
  return html("ul", { class: "problems" }, ...items);
}

/** @type {(line: number, time?: string) => string} The time is as in the file, to search for. */
function sourceOf(line, time) {
  const row = String(line);
  return time
    ? t("Row {row} of the file, dealt at {time}.", { row, time })
    : t("Row {row} of the file.", { row });
}

/** @param {Whereabouts} where */
function placeOf({ pair, nonce, room, shoe = 0, place = null }) {
  if (room !== undefined) return placeInWords({ table: room, shoe }, place);
  return pair === null ? t("The file") : placeInWords({ pair }, nonce);
}
