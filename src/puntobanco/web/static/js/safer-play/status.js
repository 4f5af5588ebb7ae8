// A player's session, their limits, and anything that stops a bet.
//
// The server's last overview is carried forward over each coup shown, so no coup costs a request.
// It decides nothing: when something may have fallen due, the server is asked again.

import { formatCents } from "../lib/money.js";
import { formatMoment, MINUTE_MS, ServerClock } from "../lib/time.js";
import { t } from "../lib/words.js";
import { perPeriod } from "./units.js";

/** @import { Coup, Overview, Stop } from "api" */

/** @typedef {{playedMs: number, stakedCents: number, netCents: number}} Played */

export const CHECK_DUE = "reality_check_due";

const SUSPENDED = t("The operator has suspended this account's play.");
/** @type {Record<string, string>} */
const TITLES = {
  on_break: t("You are on a break"),
  self_excluded: t("You have excluded yourself"),
  session_limit: t("Your session time is up"),
};

export class SaferPlayStatus {
  /** @type {Overview | null} */
  overview = null;
  #clock = new ServerClock();
  /** @type {Played} As of `#runningSince`. */
  #played = { playedMs: 0, stakedCents: 0, netCents: 0 };
  /** @type {number | null} Null between sessions. */
  #runningSince = null;
  #goodUntil = Infinity;
  /** @type {{measure: string, period: string, cents: number, leftCents: number}[]} */
  #allowances = [];

  get stop() {
    return this.overview?.stop ?? null;
  }

  get isStale() {
    return this.#clock.now >= this.#goodUntil;
  }

  /** @returns {Played} */
  get played() {
    const sinceMs = this.#runningSince === null ? 0 : this.#clock.now - this.#runningSince;
    return { ...this.#played, playedMs: this.#played.playedMs + sinceMs };
  }

  /** @param {Overview} overview */
  adopt(overview) {
    const { now, session, limits } = overview;
    const nowMs = Date.parse(now);
    this.overview = overview;
    this.#clock.set(now);
    this.#runningSince = session && nowMs < Date.parse(session.ends_at) ? nowMs : null;
    this.#played = {
      playedMs: (session?.played_seconds ?? 0) * 1000,
      stakedCents: session?.staked_cents ?? 0,
      netCents: session?.net_cents ?? 0,
    };
    this.#goodUntil = Math.min(...turningPoints(overview).filter((time) => time > nowMs));
    this.#allowances = ["loss", "wager"].flatMap((measure) =>
      Object.entries(limits[measure]).map(([period, limit]) => ({
        measure,
        period,
        cents: limit.amount_cents ?? Infinity,
        leftCents: limit.left_cents ?? Infinity,
      })),
    );
  }

  /** @param {Played} played As it was before a deal that this page is taking up from another. */
  recall(played) {
    if (this.overview) return;
    this.#played = played;
    this.#runningSince = this.#clock.now;
  }

  /** @param {Pick<Coup, "dealt_at" | "staked_cents" | "returned_cents">} coup Whose cards have now been shown. */
  add({ dealt_at, staked_cents, returned_cents }) {
    if (this.#runningSince === null) {
      this.#played = { playedMs: 0, stakedCents: 0, netCents: 0 };
      this.#runningSince = this.overview ? Date.parse(dealt_at) : this.#clock.now;
      // Only the server knows when this new session's first check is due.
      this.#goodUntil = -Infinity;
    }
    this.#played.stakedCents += staked_cents;
    this.#played.netCents += returned_cents - staked_cents;
    for (const allowance of this.#allowances) {
      allowance.leftCents -= staked_cents - (allowance.measure === "loss" ? returned_cents : 0);
    }
  }

  /**
   * The tightest limit that bets of this much seem to pass, if any.
   * @param {number} stakeCents
   * @returns {string | undefined}
   */
  warning(stakeCents) {
    const [tightest] = this.#allowances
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

/**
 * What to say while the table is closed to a player.
 * @param {Stop | null} stop
 * @returns {{title: string, words: string} | null} Null while it is open.
 */
export function whyClosed(stop) {
  if (!stop || stop.code === CHECK_DUE) return null;
  const until =
    stop.frees_at &&
    t("The table is closed to you until {time}.", { time: formatMoment(stop.frees_at) });
  return {
    title: TITLES[stop.code] ?? t("The table is closed to you"),
    words: until ?? (stop.code === "suspended" ? SUSPENDED : stop.detail),
  };
}
