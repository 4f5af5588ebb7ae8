// What the house signs at a shared table. Fields that are not signed are left out.

import { message, paidBets } from "./messages.js";
import { sha256 } from "./sha256.js";

/** @param {{room: string, shoe: number, commitment: string, rules_hash: string}} fields */
export function shoeMessage({ room, shoe, commitment, rules_hash }) {
  return message("shoe", { room, shoe, commitment, rules_hash });
}

/** @type {(player: string, fields: any) => object} */
export function slipMessage(
  player,
  { commitment, client_seed, place, rules_hash, revision, bets },
) {
  return message("slip", { player, commitment, client_seed, place, rules_hash, revision, bets });
}

/** @type {(player: string, fields: any) => object} */
export function shoeReceiptMessage(player, fields) {
  const { commitment, client_seed, place, rules_hash, revision, cards, bets, previous } = fields;
  const terms = { player, commitment, client_seed, place, rules_hash, revision };
  return message("shoe_receipt", { ...terms, cards, bets: paidBets(bets), previous });
}

/** @type {(player: string, fields: any) => object} */
export function shoeClosingMessage(player, fields) {
  const { commitment, server_seed, client_seed, dealt, coups, last } = fields;
  const seeds = { commitment, server_seed, client_seed };
  return message("shoe_closing", { player, ...seeds, dealt, coups, last });
}

/** @type {(commitment: string, contributions: string[]) => string} */
export function jointClientSeed(commitment, contributions) {
  return sha256([commitment, ...contributions].join(":"));
}

/**
 * Where the first coup starts: after the shown card, and as many more as it is worth.
 * @param {string} shown
 */
export function firstPlace(shown) {
  return 1 + ("A23456789".indexOf(shown[0]) + 1 || 10);
}
