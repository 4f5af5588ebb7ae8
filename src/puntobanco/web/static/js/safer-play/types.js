// Any one limit, on money or on time. Nothing here runs.

/**
 * A money limit has `amount_cents` and `left_cents`, and a limit on time has `minutes`.
 * @typedef {object} Limit
 * @property {number | null} [amount_cents]
 * @property {number | null} [left_cents]
 * @property {number | null} [minutes]
 * @property {(Limit & {confirmable_at: string}) | null} [pending]
 */

export {};
