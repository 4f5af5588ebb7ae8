// The checks of one receipt that need no other.

import { formatCents } from "../lib/money.js";
import { canonicalJson } from "./canonical.js";
import { playCoup } from "./play.js";
import { refusal, settle } from "./settle.js";
import { shuffle } from "./shuffle.js";

/** @import { Rules, Stakes } from "../lib/types.js" */
/** @import { Fault } from "./findings.js" */
/** @import { Pair, Receipt } from "./records.js" */

/**
 * @param {Receipt} receipt
 * @param {Pair} pair
 * @returns {Generator<Fault>}
 */
export function* pairFaults(receipt, pair) {
  if (receipt.commitment !== pair.commitment) {
    yield ["swapped_commitment", "The coup was dealt under another commitment than its pair's."];
  }
  if (pair.client_seed && receipt.client_seed !== pair.client_seed) {
    yield [
      "altered_client_seed",
      `The coup's client seed is “${receipt.client_seed}”, and its pair's “${pair.client_seed}”.`,
    ];
  }
}

/**
 * @param {Receipt} receipt
 * @param {Rules} rules
 * @param {string} serverSeed
 * @returns {Generator<Fault>}
 */
export function* cardFaults({ cards, client_seed: clientSeed, nonce }, rules, serverSeed) {
  const top = shuffle({ serverSeed, clientSeed, nonce }, rules.decks).slice(0, cards.length);
  if (top.join() !== cards.join()) {
    yield ["wrong_cards", `The seeds give ${top.join(" ")}, not ${cards.join(" ")}.`];
  }
}

/**
 * @param {Receipt} receipt
 * @param {Rules} rules
 * @returns {Generator<Fault>}
 */
export function* playFaults(receipt, rules) {
  const { cards, bets, winner, table = rules.id } = receipt;
  if (table !== rules.id) {
    yield ["swapped_rules", `The table is “${table}”, and the rules are those of “${rules.id}”.`];
  }
  const coup = playCoup(rules, cards);
  if (coup?.cards.length !== cards.length) {
    const taken = coup ? coup.cards.length : "more";
    yield ["wrong_drawing", `${cards.length} cards were dealt, and the rule takes ${taken}.`];
    return;
  }
  if (winner !== undefined && winner !== coup.winner) {
    yield ["wrong_winner", `The cards give the result ${coup.winner}, not ${winner}.`];
  }
  const refused = refusal(rules, stakesOf(receipt));
  if (refused) {
    yield ["wrong_payout", refused];
    return;
  }
  for (const spot of rules.spots.filter(({ id }) => Object.hasOwn(bets, id))) {
    const paid = bets[spot.id].returned_cents;
    const due = settle(spot, coup, bets[spot.id].stake_cents).returned_cents;
    if (paid !== due) {
      const amounts = `${formatCents(paid)}, and the rules pay ${formatCents(due)}`;
      yield ["wrong_payout", `The bet on ${spot.name} returned ${amounts}.`];
    }
  }
}

/**
 * @param {Receipt} receipt
 * @returns {Generator<Fault>}
 */
export function* askedFaults(receipt) {
  const { asked } = receipt;
  if (!asked) return;
  if (asked.commitment !== receipt.commitment) {
    yield ["swapped_commitment", "The coup was dealt under another commitment than was asked for."];
  }
  if (asked.nonce !== receipt.nonce) {
    yield ["skipped_nonce", `Nonce ${asked.nonce} was asked for, and ${receipt.nonce} was dealt.`];
  }
  if (asked.rules_hash !== receipt.rules_hash) {
    yield ["swapped_rules", "The coup was dealt under other rules than the table showed."];
  }
  const wanted = Object.fromEntries(Object.entries(asked.bets).filter(([, cents]) => cents));
  const taken = stakesOf(receipt);
  if (canonicalJson(wanted) !== canonicalJson(taken)) {
    yield ["altered_bets", `The bets asked for were ${listed(wanted)}, not ${listed(taken)}.`];
  }
}

/**
 * @param {Receipt} receipt
 * @returns {Stakes}
 */
function stakesOf({ bets }) {
  return Object.fromEntries(Object.entries(bets).map(([id, bet]) => [id, bet.stake_cents]));
}

/** @param {Stakes} stakes */
function listed(stakes) {
  const each = Object.entries(stakes).map(([id, cents]) => `${formatCents(cents)} on ${id}`);
  return each.join(" and ") || "none";
}
