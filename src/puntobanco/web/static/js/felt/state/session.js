// A player's session and limits at the table.
//
// The server's last overview is carried forward over each coup shown, so no coup costs a request.
// It decides nothing: when something may have fallen due, the server is asked again.

import { formatCents } from "../../lib/money.js";
import { MINUTE_MS } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { perPeriod } from "../../safer-play/units.js";

/** @import { Coup, Overview } from "api" */

/**
 * @typedef {object} Session Its times are on the page's clock.
 * @property {Overview} overview
 * @property {number} aheadMs How far the server's clock is ahead of the page's.
 * @property {number | null} runningSince Null between sessions.
 * @property {number} playedMs Until `runningSince`.
 * @property {number} stakedCents
 * @property {number} netCents
 * @property {number} goodUntil
 * @property {{measure: string, period: string, cents: number, leftCents: number}[]} allowances
 */

/**
 * @param {Overview} overview
 * @param {number} now
 * @param {Coup[]} unshown Coups from before it, which must not count yet.
 * @returns {Session}
 */
export function adoptOverview(overview, now, unshown) {
  const { session: told, limits } = overview;
  const serverNow = Date.parse(overview.now);
  const aheadMs = serverNow - now;
  const session = {
    overview,
    aheadMs,
    runningSince: told && serverNow < Date.parse(told.ends_at) ? now : null,
    playedMs: (told?.played_seconds ?? 0) * 1000,
    stakedCents: told?.staked_cents ?? 0,
    netCents: told?.net_cents ?? 0,
    goodUntil: Math.min(...turningPoints(overview).filter((time) => time > serverNow)) - aheadMs,
    allowances: ["loss", "wager"].flatMap((measure) =>
      Object.entries(limits[measure]).map(([period, limit]) => ({
        measure,
        period,
        cents: limit.amount_cents ?? Infinity,
        leftCents: limit.left_cents ?? Infinity,
      })),
    ),
  };
  for (const { dealt_at, staked_cents, returned_cents } of unshown) {
    if (told && told.started_at <= dealt_at) add(session, -staked_cents, -returned_cents);
  }
  return session;
}

/**
 * @param {Session} session
 * @param {Coup} coup Whose cards have now been shown.
 */
export function countCoup(session, { dealt_at, staked_cents, returned_cents }) {
  const { now, session: told } = session.overview;
  if (dealt_at < (told?.started_at ?? now)) return; // it belongs to an earlier session
  if (session.runningSince === null && dealt_at >= now) {
    const runningSince = Date.parse(dealt_at) - session.aheadMs;
    // Only the server knows when this new session's first check is due.
    const fresh = { playedMs: 0, stakedCents: 0, netCents: 0, goodUntil: -Infinity };
    Object.assign(session, { runningSince, ...fresh });
  }
  add(session, staked_cents, returned_cents);
}

/**
 * @param {Session} session
 * @param {number} stakedCents
 * @param {number} returnedCents
 */
function add(session, stakedCents, returnedCents) {
  session.stakedCents += stakedCents;
  session.netCents += returnedCents - stakedCents;
  for (const allowance of session.allowances) {
    allowance.leftCents -= stakedCents - (allowance.measure === "loss" ? returnedCents : 0);
  }
}

/**
 * @param {Session} session
 * @param {number} now
 */
export function metersOf({ runningSince, playedMs, stakedCents, netCents }, now) {
  const minutes = Math.floor((playedMs + now - (runningSince ?? now)) / MINUTE_MS);
  return { playedMs: minutes * MINUTE_MS, stakedCents, netCents };
}

/**
 * The tightest limit that bets of this much seem to pass, if any.
 * @param {Session | null} session
 * @param {number} stakeCents
 * @returns {string | undefined}
 */
export function limitWarning(session, stakeCents) {
  const [tightest] = (session?.allowances ?? [])
    .filter(({ leftCents }) => stakeCents > leftCents)
    .sort((one, other) => one.leftCents - other.leftCents);
  if (!tightest) return;
  const { measure, period, cents, leftCents } = tightest;
  const values = { limit: perPeriod(cents, period), left: formatCents(leftCents) };
  if (measure === "wager") {
    return t("That is over your wager limit of {limit}, which has {left} left.", values);
  }
  return leftCents > cents
    ? t(
        "That is over your loss limit of {limit}, which has {left} left, counting what you have won.",
        values,
      )
    : t("That is over your loss limit of {limit}, which has {left} left.", values);
}

/**
 * The times at which an overview changes by itself. NaN stands for one that it does not have.
 * @param {Overview} overview
 */
function turningPoints({ session, session_limit, reality_check, stop }) {
  const [started, ...others] = [
    session?.started_at,
    session?.ends_at,
    reality_check.due_at,
    stop?.frees_at,
  ].map((time) => Date.parse(time ?? ""));
  return [started + (session_limit.minutes ?? Number.NaN) * MINUTE_MS, ...others];
}
