// Comparing and wording sets of bets.

import { shortCents } from "../lib/money.js";
import { stakeOn } from "../table/slip.js";

/** @import { Coup, Rules, Stakes } from "../lib/types.js" */

/**
 * @param {Stakes} one
 * @param {Stakes} other
 */
export function sameStakes(one, other) {
  return Object.keys({ ...one, ...other }).every((id) => stakeOn(one, id) === stakeOn(other, id));
}

/**
 * Chips under a spot's minimum wait on the felt for more, and hold up no other bet.
 * @param {Rules} rules
 * @param {Stakes} stakes
 * @returns {Stakes}
 */
export function placeable(rules, stakes) {
  const spots = rules.spots.filter(({ id, min_cents }) => stakeOn(stakes, id) >= min_cents);
  return Object.fromEntries(spots.map(({ id }) => [id, stakes[id]]));
}

/**
 * @param {Coup | null} coup
 * @returns {Stakes}
 */
export function stakesOf(coup) {
  const bets = Object.entries(coup?.bets ?? {});
  return Object.fromEntries(bets.map(([id, bet]) => [id, bet.stake_cents]));
}

/**
 * @param {Rules} rules
 * @param {Stakes} stakes
 * @returns {string} As in `$25 on Banker, $5 on Tie`.
 */
export function tellStakes(rules, stakes) {
  const spots = rules.spots.filter(({ id }) => stakeOn(stakes, id) > 0);
  return spots.map(({ id, name }) => `${shortCents(stakes[id])} on ${name}`).join(", ");
}
