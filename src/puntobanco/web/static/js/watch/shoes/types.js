// What this device notes of a shared shoe. Nothing here runs.

/** @import { Stakes } from "../../lib/types.js" */

/** @typedef {{commitment: string, place: number, rules_hash: string, bets: Stakes}} AskedBets */

/** @typedef {{byPlace: Map<number, string>, before: number}} Mixes Of every coup before a place. */
/** @typedef {{commitment: string, place: number, share: string}} OwnShare */

/**
 * What the journal notes of a shoe, beyond what it does of any series.
 * @typedef {object} OfAShoe
 * @property {string} id Its room and number.
 * @property {string} room
 * @property {string} table The table's name, for people.
 * @property {string} rulesHash
 * @property {boolean} isOwn The player has had a part in it, so the house owes them its record.
 * @property {string | null} offered The one contribution that this device makes for it.
 * @property {string | null} counted The contribution that the house says is the player's.
 * @property {string[]} contributions As first published with a client seed.
 * @property {string | null} clientSeed
 * @property {string | null} shown
 * @property {Record<number, string>} dealt The cards of the coups that it watched, by place.
 * @property {Record<number, number[]>} [unusedShares] By place, the seats that sealed in vain.
 * @property {number[]} [withoutOwnAt] The places that were drawn without this device's share.
 * @property {number[]} [leftOutAt] Those where the house turned it away, though it was in time.
 * @property {number[]} [maybeShared] The places in `dealt` that it did not see dealt without shares.
 * @property {string | null} [lostSeed] Its server seed, if a restore lost the player's part in it.
 * @property {number} movedAt When this device last learnt of a new card, by its own clock.
 * @property {number} [stillAt] When the house first showed it unmoved long after that.
 * @property {boolean} isOver
 */

/** @typedef {"waiting" | "used" | "left_out" | "elsewhere" | "none"} Part */

export {};
