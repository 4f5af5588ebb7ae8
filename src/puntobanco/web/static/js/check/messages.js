// What the house puts its signature to. docs/evidence.md is the specification.

import { canonicalJson } from "./canonical.js";
import { sha256 } from "./sha256.js";

/** @import { Receipt } from "./records.js" */
/** @typedef {Record<string, any>} Message */

const VERSION = 1;

/**
 * @param {string} player
 * @param {number} pair
 * @param {string} commitment
 */
export function commitmentMessage(player, pair, commitment) {
  return message("commitment", { player, pair, commitment });
}

/**
 * @param {string} player
 * @param {Omit<Receipt, "signature">} fields Any others, as in a `coup` record, are left out.
 */
export function receiptMessage(player, fields) {
  const { commitment, client_seed, nonce, rules_hash, cards, previous } = fields;
  const bets = paidBets(fields.bets);
  const signed = { commitment, client_seed, nonce, rules_hash, cards, bets, previous };
  return message("receipt", { player, ...signed });
}

/** @param {Receipt["bets"]} bets */
export function paidBets(bets) {
  return Object.fromEntries(
    Object.entries(bets).map(([spot, { stake_cents, returned_cents }]) => [
      spot,
      { stake_cents, returned_cents },
    ]),
  );
}

/**
 * @param {string} player
 * @param {{commitment: string, server_seed: string, client_seed: string, coups: number,
 *   last: string | null}} fields
 */
export function closingMessage(player, { commitment, server_seed, client_seed, coups, last }) {
  return message("closing", { player, commitment, server_seed, client_seed, coups, last });
}

/**
 * The hash of a message, or of a rules document.
 * @param {object} document
 */
export function messageHash(document) {
  return sha256(canonicalJson(document));
}

/**
 * @param {string} kind
 * @param {object} fields
 * @returns {Message}
 */
export function message(kind, fields) {
  return { type: `puntobanco.${kind}`, version: VERSION, ...fields };
}
