// What the house signs at a shared table.

import { sha256 } from "../check/sha256.js";

/** @type {(kind: string, fields: object) => object} */
const message = (kind, fields) => ({ type: `puntobanco.${kind}`, version: 1, ...fields });

/** @param {{room: string, shoe: number, commitment: string, rules_hash: string}} fields */
export function shoeMessage({ room, shoe, commitment, rules_hash }) {
  return message("shoe", { room, shoe, commitment, rules_hash });
}

/** @type {(player: string, fields: any) => object} */
export function slipMessage(player, { signature, asked, ...fields }) {
  return message("slip", { player, ...fields });
}

/** @type {(player: string, fields: any) => object} */
export function shoeReceiptMessage(player, { signature, ...fields }) {
  return message("shoe_receipt", { player, ...fields });
}

/** @type {(commitment: string, contributions: string[]) => string} */
export function jointClientSeed(commitment, contributions) {
  return sha256([commitment, ...contributions].join(":"));
}

/** @param {string} shown */
export function firstPlace(shown) {
  return 1 + ("A23456789".indexOf(shown[0]) + 1 || 10);
}
