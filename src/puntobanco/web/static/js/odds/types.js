// What the calculator is given by its page and by the API.

/**
 * @typedef {object} SpotOdds
 * @property {number} wins
 * @property {number} pushes
 * @property {number} losses
 * @property {number} win
 * @property {number} push
 * @property {number} lose
 * @property {number} house_edge
 * @property {number} return_to_player
 * @property {number} standard_deviation
 * @property {string} win_exact
 * @property {string} push_exact
 * @property {string} lose_exact
 * @property {string} house_edge_exact
 * @property {string} return_to_player_exact
 * @property {string} variance_exact
 */

/** @typedef {{sequences: number, spots: Record<string, SpotOdds>}} Odds */
/** @typedef {{house_edge_change: number, house_edge_change_exact: string}} Effect */
/** @typedef {Odds & {effects_of_removal: Record<string, Record<string, Effect>>}} ShoeOdds */

/**
 * @typedef {object} Calculator
 * @property {string} table
 * @property {number} decks
 * @property {string[]} ranks In the order shown.
 * @property {number} fewestCards
 * @property {number} longestText
 * @property {{id: string, name: string}[]} spots
 * @property {Odds} fullShoe
 */

export {};
