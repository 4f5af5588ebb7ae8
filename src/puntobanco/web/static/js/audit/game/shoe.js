// A shared shoe: its joint client seed, its burn, and its coups up to the cut card.

import { sha256 } from "../sha256.js";
import { playCoup, worth } from "./play.js";
import { swapIn } from "./shares.js";
import { DECK, MAX_COUP_CARDS, shuffle } from "./shuffle.js";

/** @import { Rules } from "../../lib/types.js" */

/** @type {(commitment: string, contributions: string[]) => string} */
export function jointClientSeed(commitment, contributions) {
  return sha256([commitment, ...contributions].join(":"));
}

/**
 * The shoe as it was dealt. A coup's swaps move no card before it, so one order holds for all.
 * @param {Rules} rules
 * @param {string} serverSeed
 * @param {string} clientSeed
 * @param {Map<number, string>} [mixes] By place, from `mixesOf`. Without them it is as shuffled.
 */
export function shoeOrder({ decks }, serverSeed, clientSeed, mixes = new Map()) {
  const order = shuffle({ serverSeed, clientSeed, nonce: 0 }, decks);
  for (const [place, mix] of [...mixes].sort(([one], [other]) => one - other)) {
    swapIn(order, serverSeed, place, mix);
  }
  return order;
}

/**
 * Where the first coup starts: after the shown card, and as many more as it is worth.
 * @param {string} shown
 */
export function firstPlace(shown) {
  return 1 + (worth(shown) || 10);
}

/** @type {(rules: Rules, place: number) => boolean} */
export function isLastCoup({ decks, shared }, place) {
  return decks * DECK.length - place <= (shared?.cut ?? 0);
}

/**
 * Every coup of a shuffled shoe, from the burn to the cut card.
 * @param {Rules} rules
 * @param {string[]} order
 */
export function* dealThrough(rules, order) {
  for (let place = firstPlace(order[0]); ; ) {
    const coup = playCoup(rules, order.slice(place, place + MAX_COUP_CARDS));
    if (!coup) return;
    yield { place, coup };
    if (isLastCoup(rules, place)) return;
    place += coup.cards.length;
  }
}

/**
 * The coups that the house says it has dealt, by place, and the place of the next.
 * @param {{shown: string | null, dealt: string[]}} shoe
 */
export function placed({ shown, dealt }) {
  /** @type {Map<number, string>} */
  const coups = new Map();
  let next = shown ? firstPlace(shown) : 0;
  for (const cards of dealt) {
    coups.set(next, cards);
    next += cards.split(" ").length;
  }
  return { coups, next };
}
