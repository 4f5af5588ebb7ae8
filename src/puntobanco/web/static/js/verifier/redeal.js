// Dealing one coup again, and what that shows.

import { playCoup } from "../check/play.js";
import { sha256 } from "../check/sha256.js";
import { inDealingOrder, shuffle, stakeCards } from "../check/shuffle.js";
import { verdict } from "./parts.js";

/** @import { Played } from "../check/play.js" */
/** @import { Inputs, Swap } from "../check/shuffle.js" */
/** @import { Rules } from "../lib/types.js" */

/**
 * @typedef {object} Claim
 * @property {Inputs} inputs
 * @property {Rules} rules
 * @property {boolean} isStake
 * @property {string} commitment Empty if none was given.
 * @property {string[]} shown The cards that the table showed, if they were given.
 */
/** @typedef {Claim & {hash: string, cards: string[], swaps: Swap[], coup: Played}} Redeal */

/**
 * @param {Claim} claim
 * @returns {Redeal}
 */
export function redeal(claim) {
  const { inputs, rules, isStake } = claim;
  /** @type {Swap[]} */
  const swaps = [];
  const cards = isStake
    ? stakeCards(inputs)
    : shuffle(inputs, rules.decks, (swap) => swaps.push(swap));
  const coup = /** @type {Played} */ (playCoup(rules, isStake ? inDealingOrder(cards) : cards));
  return { ...claim, hash: sha256(inputs.serverSeed), cards, swaps, coup };
}

/** @param {Redeal} redeal */
export function judge({ commitment, hash, shown, cards, coup }) {
  if (commitment && commitment !== hash) {
    return verdict(
      "bad",
      "This is not the seed that was promised",
      "The server seed does not hash to the commitment.",
    );
  }
  const dealt = cards.slice(0, coup.cards.length).join(" ");
  if (shown.length && shown.join(" ") !== dealt) {
    return verdict(
      "bad",
      "These seeds deal other cards",
      `They deal ${dealt}, and you were shown ${shown.join(" ")}.`,
    );
  }
  const ofCards = shown.length
    ? "The cards are the ones that you were shown."
    : "Compare these cards with the ones that you were shown.";
  if (!commitment) {
    const advice = "Add the one that you saw before playing, to check the seed.";
    return verdict("open", "Dealt again, with no commitment to check", advice, ofCards);
  }
  const title = shown.length ? "This coup is verified" : "The seed is the one that was promised";
  return verdict("good", title, "The server seed hashes to the commitment.", ofCards);
}
