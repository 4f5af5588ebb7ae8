// The shapes of a shared shoe's records. They are as strict as `puntobanco audit`.

import { hex, hexOrNull, RECEIPT, shortText } from "./receipt-shape.js";
import { count, flag, having, listOf, mapOf, matching, oneOf, optional } from "./shapes.js";

/** @import { Stakes } from "../lib/types.js" */
/** @import { Receipt } from "./records.js" */
/** @import { Retirement } from "./restores.js" */
/** @import { Shape } from "./shapes.js" */

/**
 * @typedef {object} SeenShoe
 * @property {string} commitment
 * @property {string} commitment_signature
 * @property {string} rules_hash
 * @property {string | null} [contribution]
 * @property {string | null} [client_seed]
 * @property {string | null} [shown]
 * @property {Record<string, string> | null} [dealt] By place.
 */

/**
 * @typedef {object} Shoe
 * @property {string} room
 * @property {number} shoe
 * @property {string} commitment
 * @property {string} rules_hash
 * @property {string | null} commitment_signature Null only if withheld, like the seed and card.
 * @property {string[]} contributions
 * @property {string | null} client_seed
 * @property {string | null} shown
 * @property {string[]} dealt
 * @property {string | null} [server_seed]
 * @property {{dealt: number, coups: number, last: string | null, signature: string} | null} [closing]
 * @property {SeenShoe | null} [seen]
 * @property {boolean} [withheld]
 * @property {Retirement | null} [retired]
 */

/** @typedef {{place: number, revision: number}} Turn */
/** @typedef {Omit<Receipt, "nonce" | "asked"> & Turn} ShoeReceipt A `coup` or `held` record. */
/** @typedef {{commitment: string, place: number, rules_hash: string, bets: Stakes}} AskedSlip */
/** @typedef {AskedSlip & Turn & {client_seed: string, signature: string, asked?: AskedSlip}} Slip */

export const MAX_SHOE_RECORDS = 2_000;
export const MAX_CONTRIBUTIONS = 200;
const MAX_DEALT = 200;
const MAX_BETS = 64;
const CARD = "[2-9TJQKA][shdc]";

/** @type {(most: number, shape: Shape) => Shape} */
const atMost = (most, shape) => (value) => shape(value) && Object.keys(value).length <= most;
/** @type {(key: Shape, shape: Shape) => Shape} */
const keyed = (key, shape) => (value) => mapOf(shape)(value) && Object.keys(value).every(key);

const card = matching(new RegExp(`^${CARD}$`));
const coupCards = matching(new RegExp(`^${CARD}( ${CARD}){0,11}$`));
export const contribution = matching(/^[0-9a-f]{32,64}$/);
const stakes = atMost(MAX_BETS, keyed(shortText, count));

const SEEN = {
  commitment: hex,
  commitment_signature: shortText,
  rules_hash: hex,
  contribution: optional(contribution),
  client_seed: optional(hex),
  shown: optional(card),
  dealt: optional(atMost(MAX_DEALT, keyed(matching(/^(0|[1-9]\d{0,8})$/), coupCards))),
};

export const SHOE = {
  room: shortText,
  shoe: count,
  commitment: hex,
  rules_hash: hex,
  commitment_signature: shortText,
  contributions: atMost(MAX_CONTRIBUTIONS, listOf(contribution)),
  client_seed: hex,
  shown: card,
  dealt: atMost(MAX_DEALT, listOf(coupCards)),
  server_seed: optional(hex),
  closing: optional(having({ dealt: count, coups: count, last: hexOrNull, signature: shortText })),
  seen: optional(having(SEEN)),
  withheld: optional(flag),
};

export const WITHHELD_SHOE = {
  ...SHOE,
  commitment_signature: optional(shortText),
  client_seed: optional(hex),
  shown: optional(card),
};

const { nonce: _, ...OF_ANY_RECEIPT } = RECEIPT;
const ASKED = { commitment: hex, place: count, rules_hash: hex, bets: stakes };

export const WITHDRAWAL = { place: count, revision: count, signature: shortText };
export const SLIP = {
  ...ASKED,
  ...WITHDRAWAL,
  client_seed: RECEIPT.client_seed,
  asked: optional(having(ASKED)),
};
export const SHOE_RECEIPT = { ...OF_ANY_RECEIPT, ...WITHDRAWAL };
export const SHOE_COUP = {
  ...SHOE_RECEIPT,
  table: shortText,
  winner: oneOf("player", "banker", "tie"),
};

/** @param {{room: string, shoe: number}} shoe */
export const shoeName = ({ room, shoe }) => `shoe ${shoe} at “${room}”`;
