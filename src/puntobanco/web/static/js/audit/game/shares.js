// Shares: how the players at a shared table fix each coup's cards after the bets have closed.

import { sha256 } from "../sha256.js";
import { MAX_COUP_CARDS, pick, words } from "./shuffle.js";

/** @import { Swap } from "./shuffle.js" */

/**
 * What a player sends while bets are open, in place of the share.
 * @type {(commitment: string, place: number, share: string) => string}
 */
export function sealOf(commitment, place, share) {
  return mixOf(commitment, place, [share]);
}

/**
 * Of the shares that were opened, in seat order.
 * @type {(commitment: string, place: number, shares: string[]) => string}
 */
export function mixOf(commitment, place, shares) {
  return sha256([commitment, place, ...shares].join(":"));
}

/**
 * The mix of each coup that had an opened share.
 * @param {string} commitment
 * @param {Record<string, string[]>} shares By place, as `GET /shoes/{commitment}` gives them.
 * @returns {Map<number, string>} By place.
 */
export function mixesOf(commitment, shares) {
  return new Map(
    Object.entries(shares)
      .filter(([, opened]) => opened.length)
      .map(([place, opened]) => [Number(place), mixOf(commitment, Number(place), opened)]),
  );
}

/**
 * Choose the six cards from `place` on among all that are left. The swaps stay made.
 * @param {string[]} shoe
 * @param {string} serverSeed
 * @param {number} place
 * @param {string} mix
 * @returns {Swap[]} Each with the cards at `i` and `j` before it.
 */
export function swapIn(shoe, serverSeed, place, mix) {
  const count = Math.max(0, Math.min(MAX_COUP_CARDS, shoe.length - place));
  return Array.from(words({ serverSeed, clientSeed: mix, nonce: place }, count), (word, step) => {
    const i = place + step;
    const j = i + pick(word, shoe.length - i);
    /** @type {[string, string]} */
    const cards = [shoe[i], shoe[j]];
    [shoe[j], shoe[i]] = cards;
    return { word, i, j, cards };
  });
}
