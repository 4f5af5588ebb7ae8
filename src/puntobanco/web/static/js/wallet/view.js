// What the wallet page shows.

import { find, html } from "../lib/dom.js";
import { formatCents, shortCents, signedCents } from "../lib/money.js";

/** @import { Entry } from "./statement.js" */

/**
 * The parts of /safer-play that bear on a top-up.
 * @typedef {object} Standing
 * @property {{top_up: Record<string, {amount_cents: number | null, left_cents: number}>}} limits
 * @property {{code: string, detail: string} | null} stop
 */

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const STOPS_TOP_UPS = ["on_break", "self_excluded", "suspended"];

/** @type {Record<string, string>} */
const KINDS = {
  welcome: "Starting balance",
  stake: "Stake",
  return: "Return",
  top_up: "Top-up",
  credit: "Credit from the host",
  hold: "Held for a bet",
  release: "Hold released",
};
const HOLDING = ["hold", "release"];

/** @param {Entry | undefined} newest */
export function showBalance(newest) {
  find("#balance").textContent = newest ? formatCents(newest.balance_cents) : "–";
  find("#held").hidden = !newest?.held_cents;
  find("#held strong").textContent = formatCents(newest?.held_cents ?? 0);
}

/**
 * @param {Entry[]} entries
 * @param {string} status
 */
export function showEntries(entries, status) {
  find("#statement-status").textContent = status;
  find("#statement-status").classList.toggle("fault", !entries.length);
  find("#entries tbody").replaceChildren(...entries.map(row));
  find("#about-holds").hidden = !entries.some(({ kind }) => HOLDING.includes(kind));
  find("#entries").hidden = !entries.length;
}

/** @param {Standing} standing */
export function showTopUpLimits({ limits, stop }) {
  const isStopped = STOPS_TOP_UPS.includes(stop?.code ?? "");
  find("#top-up").hidden = isStopped;
  find("#top-ups-stopped").hidden = !isStopped;
  find("#top-ups-stopped").textContent = `${stop?.detail ?? ""} Top-ups are off meanwhile.`;
  const allowances = Object.entries(limits.top_up).flatMap(([period, limit]) =>
    limit.amount_cents === null
      ? []
      : `Your limit of ${shortCents(limit.amount_cents)} a ${period} has ` +
        `${shortCents(limit.left_cents)} left.`,
  );
  find("#allowances").textContent = allowances.join(" ") || "You have set no top-up limit.";
}

/** @param {Entry} entry */
function row({ entered_at: datetime, kind, amount_cents, balance_cents, coup_id }) {
  const entered = new Date(datetime);
  const day = html("small", {}, DAY.format(entered));
  const words = KINDS[kind] ?? kind;
  const replay = html("small", {}, "Replay");
  const what = coup_id ? html("button", { "aria-haspopup": "dialog" }, `${words} `, replay) : words;
  return html(
    "tr",
    { class: HOLDING.includes(kind) ? "holding" : "", ...(coup_id && { "data-coup": coup_id }) },
    html("th", { scope: "row" }, html("time", { datetime }, `${CLOCK.format(entered)} `, day)),
    html("td", { class: "words" }, what),
    html("td", { class: "amount" }, signedCents(amount_cents)),
    html("td", {}, formatCents(balance_cents)),
  );
}
