// What `GET /safer-play` sends. Nothing here runs.

/**
 * A money limit has `amount_cents` and `left_cents`, and a limit on time has `minutes`.
 * @typedef {object} Limit
 * @property {number | null} [amount_cents]
 * @property {number | null} [left_cents]
 * @property {number | null} [minutes]
 * @property {(Limit & {confirmable_at: string}) | null} [pending]
 */

/**
 * @typedef {object} Session
 * @property {string} started_at
 * @property {string} ends_at
 * @property {number} played_seconds
 * @property {number} staked_cents
 * @property {number} net_cents
 */

/** @typedef {{code: string, detail: string, frees_at: string | null}} Stop */

/**
 * @typedef {object} Overview
 * @property {string} now
 * @property {"free" | "regulated"} pace
 * @property {Record<string, Record<string, Limit>>} limits By measure and period.
 * @property {Limit} session_limit
 * @property {Session | null} session
 * @property {{minutes: number, due: boolean, due_at: string | null}} reality_check
 * @property {Stop | null} stop
 */

export {};
