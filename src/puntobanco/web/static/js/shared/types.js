// What the API says of a shared table. Nothing here runs.

/** @import { Signed, Stakes } from "../lib/types.js" */
/** @import { Roads } from "../roads/types.js" */
/** @import { RoomCoup, Shoe as CheckedShoe } from "../watch/shoe-types.js" */

/** @typedef {{seat: number, name: string, ready: boolean, contributed: boolean, bets: Stakes}} Seated */

/**
 * @typedef {object} TableState
 * @property {number} version
 * @property {"idle" | "shuffling" | "betting" | "revealing"} phase
 * @property {string} now
 * @property {string | null} deadline
 * @property {string | null} commitment
 * @property {number | null} place Of the next coup.
 * @property {number} newest_coup_id 0 before the first.
 * @property {number} capacity
 * @property {Seated[]} seats
 */

/**
 * @typedef {object} Progress
 * @property {number} burnt
 * @property {number} cut
 * @property {number} cards
 * @property {number} cards_left
 * @property {boolean} cut_card_out The next coup is the last.
 * @property {Roads} roads
 */
/** @typedef {CheckedShoe & Progress} Shoe */

/**
 * @typedef {object} You
 * @property {number | null} seat
 * @property {string | null} name
 * @property {boolean} ready
 * @property {Stakes} bets
 * @property {Signed | null} slip
 * @property {string | null} contribution
 * @property {number} balance_cents Without what is held.
 */

/** @typedef {{table: TableState, shoe: Shoe | null, coups: RoomCoup[], you?: You | null}} News */

export {};
