// Comparing a coup's receipt with what was asked for and what will be shown.

import { messageHash, receiptMessage } from "../check/messages.js";
import { playCoup } from "../check/play.js";
import { RECEIPT } from "../check/receipt-shape.js";
import { misfit } from "../check/shapes.js";
import { isSignedBy } from "../check/signatures.js";
import { pairOf, raise } from "./journal.js";
import { noteClientSeed } from "./seed-notes.js";

/** @import { Played } from "../check/play.js" */
/** @import { Coup, Rules, Stakes, Table } from "../lib/types.js" */
/** @import { Journal } from "./journal.js" */

/** @typedef {{bets: Stakes, commitment: string, nonce: number, rules_hash: string}} Asked */
/** @typedef {Record<string, {stake_cents: number, returned_cents: number}>} Bets */

/**
 * A `held` record of an evidence file.
 * @typedef {object} Held
 * @property {string} commitment
 * @property {string} client_seed
 * @property {number} nonce
 * @property {string} rules_hash
 * @property {string[]} cards
 * @property {Bets} bets
 * @property {string | null} previous
 * @property {string} signature
 * @property {Asked} asked
 */

/** @type {Record<string, string>} */
export const DETAILS = {
  swapped_player: "The receipt is made out to another player id.",
  bad_signature: "The coup has no receipt signed by the house's key.",
  swapped_commitment: "The coup was dealt under another commitment than the one asked for.",
  skipped_nonce: "The coup was dealt with another nonce than the one asked for.",
  swapped_rules: "The coup was dealt under other rules than the table showed.",
  altered_bets: "The receipt's stakes are not those that you placed.",
  misreported_coup:
    "The table was given other cards, results or sums to show than the receipt has.",
};

/**
 * @param {Asked} asked
 * @param {Coup} coup
 * @returns {Held | null} Null if the coup came without a whole receipt.
 */
export function heldReceipt(asked, { receipt }) {
  const { commitment, client_seed, nonce, rules_hash, cards, bets, previous } =
    receipt?.message ?? {};
  const signature = receipt?.signature;
  const fields = { commitment, client_seed, nonce, rules_hash, cards, bets, previous, signature };
  return misfit(RECEIPT, fields) ? null : { ...fields, asked };
}

/**
 * @param {Journal} journal
 * @param {Held | null} held
 * @param {Coup} coup
 * @param {Table} table
 * @returns {Promise<string[]>} The codes of what is wrong.
 */
export async function receiptFaults({ player, key }, held, coup, table) {
  if (!held) return ["bad_signature"];
  if (coup.receipt.message.player !== player) return ["swapped_player"];
  const { asked, signature, ...fields } = held;
  const placed = Object.entries(asked.bets).filter(([, cents]) => cents);
  const staked = Object.entries(held.bets).map(([spot, bet]) => [spot, bet.stake_cents]);
  // A deal taken up after a reload may have been asked for under rules that this page never had.
  const rulesHash = asked.rules_hash === table.rules_hash ? messageHash(table.rules) : null;
  const faults = {
    bad_signature:
      (await isSignedBy(key ?? "", receiptMessage(player, fields), signature)) === false,
    swapped_commitment: held.commitment !== asked.commitment,
    skipped_nonce: held.nonce !== asked.nonce,
    swapped_rules: held.rules_hash !== (rulesHash ?? asked.rules_hash),
    altered_bets: !same(placed.sort(), staked.sort()),
    misreported_coup:
      !showsWhatWasSigned(coup, held) ||
      (held.rules_hash === rulesHash && !showsWhatFollows(coup, held, table.rules)),
  };
  return Object.entries(faults).flatMap(([code, isFound]) => (isFound ? [code] : []));
}

/**
 * @param {Journal} journal
 * @param {string} commitment
 * @returns {number | undefined} The number of the pair for which the house has shown it.
 */
export function pairCommittedTo({ pairs }, commitment) {
  return Object.values(pairs).find(({ seen, rival }) =>
    [seen?.commitment, rival?.commitment].includes(commitment),
  )?.number;
}

/**
 * @param {Journal} journal
 * @param {number} number
 * @param {Coup} coup
 * @param {string[]} faults
 */
export function noteReceipt(journal, number, { nonce, client_seed, receipt }, faults) {
  journal.newest.receipt = receipt;
  const pair = pairOf(journal, number);
  pair.receipts += 1;
  pair.coups = Math.max(pair.coups, nonce + 1);
  noteClientSeed(journal, number, client_seed, nonce);
  for (const code of faults) raise(journal, code, DETAILS[code], number, nonce);
}

/**
 * @param {Coup} coup
 * @param {Omit<Held, "asked">} held
 */
export function showsWhatWasSigned(coup, held) {
  const total = (/** @type {"stake_cents" | "returned_cents"} */ figure) =>
    Object.values(held.bets).reduce((sum, bet) => sum + bet[figure], 0);
  const turned = coup.steps.flatMap((step) => step.card ?? []);
  return same(
    [terms(coup), turned, coup.staked_cents, coup.returned_cents],
    [terms(held), held.cards, total("stake_cents"), total("returned_cents")],
  );
}

/** @param {Coup | Omit<Held, "asked">} coup */
function terms({ commitment, client_seed, nonce, rules_hash, bets }) {
  const sums = Object.entries(bets).map(([spot, bet]) => [
    spot,
    bet.stake_cents,
    bet.returned_cents,
  ]);
  return [commitment, client_seed, nonce, rules_hash, sums.sort()];
}

/**
 * Hands, totals and the winner are not signed, but follow from the cards that are.
 * @param {Coup} coup
 * @param {{cards: string[]}} held
 * @param {Rules} rules
 */
export function showsWhatFollows(coup, held, rules) {
  const played = playCoup(rules, held.cards);
  const story = (/** @type {Played | Coup} */ { player, banker, winner, steps }) => [
    [player.cards, player.total, banker.cards, banker.total, winner],
    steps.map(({ action, side, card, total }) => [action, side, card, total]),
  ];
  return played !== null && same(story(coup), story(played));
}

/**
 * @param {unknown[]} one
 * @param {unknown[]} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
