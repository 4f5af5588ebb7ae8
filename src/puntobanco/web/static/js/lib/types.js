// The shapes that the API sends. Nothing here runs.

/** @typedef {"player" | "banker"} Side */
/** @typedef {Side | "tie"} Winner */
/** @typedef {Record<string, number>} Stakes Cents by spot id. */

/**
 * @typedef {object} PayLine
 * @property {Record<string, (string | number | boolean)[]>} when
 * @property {string} odds As `n/d`.
 * @property {string} commission As `n/d`.
 */

/**
 * @typedef {object} Spot
 * @property {string} id
 * @property {string} name
 * @property {number} min_cents
 * @property {number} max_cents
 * @property {PayLine[]} lines
 */

/**
 * @typedef {object} Drawing
 * @property {boolean} naturals
 * @property {number[]} player_draws_on
 * @property {"third_card" | "player_total"} banker_reads
 * @property {number[][]} banker_after_stand
 * @property {number[][]} banker_after_draw
 */

/**
 * @typedef {object} Rules
 * @property {number} version
 * @property {string} id
 * @property {string} name
 * @property {Record<Winner, string>} names
 * @property {number} decks
 * @property {boolean} face_up
 * @property {Drawing} drawing
 * @property {Spot[]} spots
 * @property {string[][]} exclusive
 * @property {number[]} chips_cents
 * @property {{seats: number, betting_seconds: number, reveal_seconds: number, cut: number}} [shared]
 */

/** @typedef {{id: string, name: string, rules: Rules, rules_hash: string}} Table */
/** @typedef {{cards: string[], total: number}} Hand */

/**
 * @typedef {object} Step
 * @property {"deal" | "show" | "natural" | "draw" | "stand" | "result"} action
 * @property {string} rule
 * @property {Side | null} side
 * @property {string | null} card
 * @property {number | null} total
 */

/**
 * @typedef {object} Bet
 * @property {number} stake_cents
 * @property {"win" | "push" | "lose"} outcome
 * @property {number} commission_cents
 * @property {number} returned_cents
 */

/**
 * @typedef {object} Coup
 * @property {number} id
 * @property {string} table
 * @property {string} rules_hash
 * @property {string} dealt_at
 * @property {string} commitment
 * @property {string} client_seed
 * @property {number} nonce
 * @property {Hand} player
 * @property {Hand} banker
 * @property {Winner} winner
 * @property {Step[]} steps
 * @property {Record<string, Bet>} bets
 * @property {number} staked_cents
 * @property {number} returned_cents
 * @property {number} balance_cents
 * @property {Signed} receipt
 * @property {string | null} [room] This and the next three are null unless the table is shared.
 * @property {number | null} [shoe]
 * @property {number | null} [place]
 * @property {number | null} [revision]
 */

/** @typedef {{commitment: string, client_seed: string, next_nonce: number}} ActivePair */
/** @typedef {{message: Record<string, any>, signature: string}} Signed */

/**
 * @typedef {object} Seeds
 * @property {ActivePair | null} active
 * @property {string} next_commitment
 * @property {Signed[]} signed_commitments
 * @property {string} public_key
 */

/**
 * @typedef {object} RevealedPair
 * @property {number} pair
 * @property {string} server_seed
 * @property {string} commitment
 * @property {string} client_seed
 * @property {number} coups
 * @property {string} revealed_at
 * @property {Signed} closing
 */

export {};
