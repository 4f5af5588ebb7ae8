// The checks of one receipt that need no other, and of the seeds that dealt it.

import { formatCents } from "../lib/money.js";
import { canonicalJson } from "./canonical.js";
import { playCoup } from "./play.js";
import { refusal, settle } from "./settle.js";
import { sha256 } from "./sha256.js";
import { shuffle } from "./shuffle.js";

/** @import { Rules, Stakes } from "../lib/types.js" */
/** @import { Fault } from "./findings.js" */
/** @import { Played } from "./play.js" */
/** @import { Receipt } from "./records.js" */
/** @typedef {{commitment: string, client_seed?: string | null}} Seeds */
/** @typedef {{commitment: string, rules_hash: string}} Terms */

/** @type {Fault} */
export const REWRITTEN = [
  "rewritten_coup",
  "The house's record differs from the receipt that it gave.",
];
/** @type {Fault} */
export const DROPPED = [
  "dropped_coup",
  "The house gave a receipt, and its record has no such coup.",
];

/**
 * @param {Seeds & {server_seed?: string | null, seen?: Seeds | null}} seeds
 * @param {"pair" | "shoe"} [whole]
 * @returns {Generator<Fault>}
 */
export function* seedFaults({ commitment, client_seed, server_seed, seen }, whole = "pair") {
  if (typeof server_seed === "string" && sha256(server_seed) !== commitment) {
    yield ["swapped_server_seed", "The revealed server seed does not hash to the commitment."];
  }
  if (seen && seen.commitment !== commitment) {
    yield ["swapped_commitment", "The commitment is not the one that the device saw."];
  }
  if (client_seed && seen?.client_seed && seen.client_seed !== client_seed) {
    const first = `${whole === "pair" ? "chosen" : "seen"} was “${seen.client_seed}”`;
    yield ["altered_client_seed", `The client seed ${first}, and the house used “${client_seed}”.`];
  }
}

/**
 * @param {Seeds} receipt
 * @param {Seeds} seeds
 * @param {"pair" | "shoe"} [whole]
 * @returns {Generator<Fault>}
 */
export function* pairFaults({ commitment, client_seed: used }, seeds, whole = "pair") {
  if (commitment !== seeds.commitment) {
    yield [
      "swapped_commitment",
      `The coup was dealt under another commitment than its ${whole}'s.`,
    ];
  }
  if (seeds.client_seed && used !== seeds.client_seed) {
    yield [
      "altered_client_seed",
      `The coup's client seed is “${used}”, and its ${whole}'s “${seeds.client_seed}”.`,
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
 * @param {string[]} cards
 * @param {Played | null} coup As the rule plays them.
 * @returns {Fault[]}
 */
export function drawingFaults(cards, coup) {
  if (coup?.cards.length === cards.length) return [];
  const taken = coup ? coup.cards.length : "more";
  return [["wrong_drawing", `${cards.length} cards were dealt, and the rule takes ${taken}.`]];
}

/**
 * @param {Pick<Receipt, "cards" | "bets" | "winner" | "table">} receipt
 * @param {Rules} rules
 * @returns {Generator<Fault>}
 */
export function* playFaults(receipt, rules) {
  const { cards, bets, winner, table = rules.id } = receipt;
  if (table !== rules.id) {
    yield ["swapped_rules", `The table is “${table}”, and the rules are those of “${rules.id}”.`];
  }
  const coup = playCoup(rules, cards);
  const misdrawn = drawingFaults(cards, coup);
  if (!coup || misdrawn.length) return yield* misdrawn;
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
export function* orderFaults(receipt) {
  const { asked } = receipt;
  if (!asked) return;
  yield* askedFaults(asked, receipt, stakesOf(receipt));
  if (asked.nonce !== receipt.nonce) {
    yield ["skipped_nonce", `Nonce ${asked.nonce} was asked for, and ${receipt.nonce} was dealt.`];
  }
}

/**
 * @param {Terms & {bets: Stakes}} asked
 * @param {Terms} given
 * @param {Stakes} taken
 * @returns {Generator<Fault>}
 */
export function* askedFaults(asked, given, taken) {
  if (asked.commitment !== given.commitment) {
    yield ["swapped_commitment", "The coup was dealt under another commitment than was asked for."];
  }
  if (asked.rules_hash !== given.rules_hash) {
    yield ["swapped_rules", "The coup was dealt under other rules than the table showed."];
  }
  const wanted = Object.fromEntries(Object.entries(asked.bets).filter(([, cents]) => cents));
  if (canonicalJson(wanted) !== canonicalJson(taken)) {
    yield ["altered_bets", `The bets asked for were ${listed(wanted)}, not ${listed(taken)}.`];
  }
}

/**
 * @param {Pick<Receipt, "bets">} receipt
 * @returns {Stakes}
 */
export function stakesOf({ bets }) {
  return Object.fromEntries(Object.entries(bets).map(([id, bet]) => [id, bet.stake_cents]));
}

/** @param {Stakes} stakes */
export function listed(stakes) {
  const each = Object.entries(stakes).map(([id, cents]) => `${formatCents(cents)} on ${id}`);
  return each.join(" and ") || "none";
}
