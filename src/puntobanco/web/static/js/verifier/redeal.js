// Dealing one coup again, and what that shows.

import { playCoup } from "../audit/game/play.js";
import { dealThrough, jointClientSeed } from "../audit/game/shoe.js";
import { inDealingOrder, shuffle, stakeCards } from "../audit/game/shuffle.js";
import { sha256 } from "../audit/sha256.js";
import { narrate } from "../audit/wording/narration.js";
import { t } from "../lib/words.js";
import { verdict } from "./parts.js";

/** @import { Played } from "../audit/game/play.js" */
/** @import { Inputs, Swap } from "../audit/game/shuffle.js" */
/** @import { Narrated } from "../audit/wording/narration.js" */
/** @import { Rules } from "../lib/types.js" */

/**
 * @typedef {object} Claim
 * @property {Inputs} inputs
 * @property {Rules} rules
 * @property {boolean} isStake
 * @property {string} commitment Empty if none was given.
 * @property {string[]} shown The cards that the table showed, if they were given.
 * @property {string[]} contributions To a shared shoe, whose client seed can then be left empty.
 * @property {number | null} askedPlace Of the coup wanted from a shared shoe.
 */
/** @typedef {{place: number, coup: Played}} Placed */
/** @typedef {{hash: string, jointSeed: string | null, cards: string[], swaps: Swap[]}} Shuffled */
/** @typedef {Claim & Shuffled & {coups: Placed[], place: number, coup: Narrated}} Redeal */

/**
 * @param {Claim} claim
 * @returns {Redeal}
 */
export function redeal(claim) {
  const { rules, isStake, commitment, contributions } = claim;
  const hash = sha256(claim.inputs.serverSeed);
  const jointSeed = contributions.length
    ? jointClientSeed(commitment || hash, contributions)
    : null;
  const inputs = { ...claim.inputs, clientSeed: claim.inputs.clientSeed || (jointSeed ?? "") };
  /** @type {Swap[]} */
  const swaps = [];
  const cards = isStake
    ? stakeCards(inputs)
    : shuffle(inputs, rules.decks, (swap) => swaps.push(swap));
  const top = /** @type {Played} */ (playCoup(rules, isStake ? inDealingOrder(cards) : cards));
  const coups = rules.shared ? [...dealThrough(rules, cards)] : [{ place: 0, coup: top }];
  const { place, coup } = choose(claim, coups);
  const shuffled = { hash, jointSeed, cards, swaps };
  return { ...claim, inputs, ...shuffled, coups, place, coup: narrate(rules, coup) };
}

/**
 * The coup at the place asked for, or else the one with the cards shown, or else the first.
 * @param {Claim} claim
 * @param {Placed[]} coups
 */
function choose({ askedPlace, shown }, coups) {
  const chosen = coups.find(({ place, coup }) =>
    askedPlace === null ? coup.cards.join() === shown.join() : place === askedPlace,
  );
  return chosen ?? coups[0];
}

/** @param {Redeal} redeal */
export function judge(redeal) {
  const { commitment, hash, shown, cards, coup, place, rules, jointSeed } = redeal;
  if (commitment && commitment !== hash) {
    return verdict(
      "bad",
      t("This is not the seed that was promised"),
      t("The server seed does not hash to the commitment."),
    );
  }
  const ofShoe = rules.shared && shoeFault(redeal);
  if (ofShoe) return ofShoe;
  const dealt = cards.slice(place, place + coup.cards.length).join(" ");
  if (shown.length && shown.join(" ") !== dealt) {
    return verdict(
      "bad",
      t("These seeds deal other cards"),
      t("They deal {dealt}, and you were shown {shown}.", { dealt, shown: shown.join(" ") }),
    );
  }
  const ofCards = shown.length
    ? t("The cards are the ones that you were shown.")
    : t("Compare these cards with the ones that you were shown.");
  if (!commitment) {
    const advice = t("Add the one that you saw before playing, to check the seed.");
    return verdict("open", t("Dealt again, with no commitment to check"), advice, ofCards);
  }
  const title = shown.length
    ? t("This coup is verified")
    : t("The seed is the one that was promised");
  const ofSeed = jointSeed
    ? t(
        "The server seed hashes to the commitment, and the client seed follows from the contributions.",
      )
    : t("The server seed hashes to the commitment.");
  const advice =
    rules.shared && !jointSeed ? [t("Add the contributions to check the client seed.")] : [];
  return verdict("good", title, ofSeed, ofCards, ...advice);
}

/** @param {Redeal} redeal */
function shoeFault({ inputs, jointSeed, askedPlace, place, shown, coup }) {
  if (jointSeed && jointSeed !== inputs.clientSeed) {
    const why = t("These contributions, in this order, give another.");
    return verdict("bad", t("This is not the players’ client seed"), why);
  }
  if (askedPlace !== null && askedPlace !== place) {
    const why = t("After the burn, these seeds deal the coups that are listed below.");
    return verdict("bad", t("No coup starts at place {place}", { place: String(askedPlace) }), why);
  }
  if (askedPlace === null && shown.length && shown.join() !== coup.cards.join()) {
    const why = t("No coup of this shoe is {cards}.", { cards: shown.join(" ") });
    return verdict("bad", t("These seeds deal other cards"), why);
  }
  return null;
}
