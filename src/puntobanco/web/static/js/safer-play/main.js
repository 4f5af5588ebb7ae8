// The Safer play page, wired together.

import { reloadWhenPlayerChanges } from "../account/player.js";
import { connection, insist, Refusal } from "../lib/api.js";
import { embedded, find, findAll } from "../lib/dom.js";
import { formatCents, signedCents } from "../lib/money.js";
import { formatLength, MINUTE_MS } from "../lib/time.js";
import { followUnshown } from "../lib/unshown.js";
import { t } from "../lib/words.js";
import { bindEditor, LimitRow } from "./limits.js";
import { whyClosed } from "./status.js";
import { bindTimeAway } from "./time-away.js";

/** @import { Overview } from "api" */

const SERVER_AWAY = t("The server is not answering. This page will catch up when it is back.");
const SAID_MS = 6_000;

/** @type {{playerId: string, tableNames: Record<string, string>}} */
const { playerId, tableNames } = embedded("safer-play-data");
const unshown = followUnshown(playerId, tableNames, catchUp);
const rows = findAll("[data-limit]").map((element) => new LimitRow(element));
let turn = 0;
let saidTimer = 0;
let catchUpTimer = 0;

const edit = bindEditor(report);
for (const row of rows) {
  row.part("edit").addEventListener("click", () => edit(row));
  row.part("confirm").addEventListener("click", () => settle(row, row.confirm()));
  row.part("cancel").addEventListener("click", () => settle(row, row.cancel()));
}
bindTimeAway(async () => {
  await catchUp();
  find("#stopped").focus();
});

connection.addEventListener("lost", () => say(SERVER_AWAY));
connection.addEventListener("found", () => say(""));
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof Refusal && reason.status === 401) location.reload();
  else say(t("Something went wrong on this page. Reload it."));
});
document.addEventListener("visibilitychange", catchUp);
reloadWhenPlayerChanges();
find("#first-visit").hidden = !new URLSearchParams(location.search).has("first");
catchUp();

async function catchUp() {
  clearTimeout(catchUpTimer);
  if (document.hidden) return;
  const mine = ++turn;
  const overview = await insist("/safer-play");
  if (mine !== turn) return;
  show(overview);
  // Periods roll on, and waits come to an end, while the page lies open.
  catchUpTimer = setTimeout(catchUp, MINUTE_MS);
}

/** @param {Overview} overview */
function show(overview) {
  const coupUnshown = unshown().length > 0;
  for (const row of rows) row.show(overview, coupUnshown);

  const closed = whyClosed(overview.stop);
  find("#stopped").hidden = !closed;
  find("#stopped-title").textContent = closed?.title ?? "";
  find("#stopped-words").textContent = closed?.words ?? "";

  const { session } = overview;
  find("#session").hidden = !session;
  if (!session) return;
  find("#session-time").textContent = formatLength(session.played_seconds * 1000);
  find("#session-staked").textContent = formatCents(session.staked_cents);
  find("#session-net").textContent = coupUnshown ? "–" : signedCents(session.net_cents);
}

/**
 * @param {LimitRow} row
 * @param {Promise<string>} outcome Of confirming or cancelling its pending change.
 */
async function settle(row, outcome) {
  row.part("edit").focus();
  report(await outcome.catch((error) => error.message));
}

/** @param {string} outcome */
function report(outcome) {
  say(outcome);
  catchUp();
}

/** @param {string} words */
function say(words) {
  find("#said").textContent = words;
  clearTimeout(saidTimer);
  if (words) saidTimer = setTimeout(() => say(""), SAID_MS);
}
