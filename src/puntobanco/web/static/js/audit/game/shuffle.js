// From seeds to cards: this project's shuffle, and Stake's scheme.

import { hmac, utf8 } from "../sha256.js";

/** @typedef {{serverSeed: string, clientSeed: string, nonce: number}} Inputs */

export const WORDS_PER_BLOCK = 8;
export const MAX_COUP_CARDS = 6;

const RANKS = [..."23456789TJQKA"];
export const DECK = [..."shdc"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const STAKE_DECK = RANKS.flatMap((rank) => [..."dhsc"].map((suit) => rank + suit));

/**
 * @param {Inputs} inputs
 * @param {number} block
 */
export const blockMessage = ({ clientSeed, nonce }, block) => `${clientSeed}:${nonce}:${block}`;

/**
 * The first words of the stream.
 * @param {Inputs} inputs
 * @param {number} count
 */
export function words(inputs, count) {
  const keyed = hmac(inputs.serverSeed);
  const blocks = Math.ceil(count / WORDS_PER_BLOCK);
  const stream = new Uint32Array(blocks * WORDS_PER_BLOCK);
  for (let block = 0; block < blocks; block++) {
    stream.set(keyed(utf8(blockMessage(inputs, block))), block * WORDS_PER_BLOCK);
  }
  return stream.subarray(0, count);
}

/**
 * The place that a word picks among so many. The product stays under 2^53, so it is exact.
 * @param {number} word
 * @param {number} places
 */
export const pick = (word, places) => Math.floor((word * places) / 2 ** 32);

/** @typedef {{word: number, i: number, j: number, cards: [string, string]}} Swap */

/**
 * The whole shoe, to be dealt from index 0.
 * @param {Inputs} inputs
 * @param {number} decks
 * @param {(swap: Swap) => void} [onSwap] Hears of each swap, with the cards at `i` and `j` before.
 */
export function shuffle(inputs, decks, onSwap) {
  /** @type {string[]} */
  const shoe = [];
  for (let deck = 0; deck < decks; deck++) shoe.push(...DECK);
  let i = shoe.length;
  for (const word of words(inputs, shoe.length - 1)) {
    const j = pick(word, i--);
    const card = shoe[i];
    onSwap?.({ word, i, j, cards: [card, shoe[j]] });
    shoe[i] = shoe[j];
    shoe[j] = card;
  }
  return shoe;
}

/**
 * Stake's six cards, each picked from a full deck.
 * @param {Inputs} inputs
 */
export function stakeCards(inputs) {
  return Array.from(words(inputs, MAX_COUP_CARDS), (word) => STAKE_DECK[pick(word, DECK.length)]);
}

/**
 * Stake gives Player its two cards and then Banker; a shoe is dealt to each in turn.
 * @param {string[]} cards
 */
export function inDealingOrder([first, second, third, ...rest]) {
  return [first, third, second, ...rest];
}
