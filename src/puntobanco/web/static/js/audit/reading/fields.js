// The fields of each record of an export or evidence file. They are as strict as `puntobanco audit`.

import {
  atMost,
  card,
  cardsAsText,
  clientSeed,
  contribution,
  count,
  flag,
  having,
  hex,
  hexOrNull,
  keyed,
  listOf,
  mapOf,
  matching,
  oneOf,
  optional,
  SIGNED,
  shortText,
  stakes,
} from "../shapes.js";

/** @import { Stakes } from "../../lib/types.js" */

/** @typedef {{version: number, player: string, public_key: string, seen_key?: string | null}} Header */
/** @typedef {{commitment: string, commitment_signature: string}} Commitment */
/** @typedef {{coups: number, last: string | null, signature: string}} Closing */

/**
 * What a `pair` and a `shoe` record have in common.
 * @typedef {object} SeriesRecord
 * @property {string} commitment
 * @property {string | null} commitment_signature Null only if withheld, like the client seed.
 * @property {string | null} client_seed
 * @property {string | null} [server_seed]
 * @property {Closing | null} [closing]
 * @property {(Commitment & {client_seed?: string | null}) | null} [seen]
 * @property {boolean} [withheld]
 * @property {boolean} [unfetched] Only because the device did not ask, or got no answer.
 * @property {{restore: string, signature: string} | null} [retired]
 */

/** @typedef {SeriesRecord & {pair: number}} PairRecord */

/**
 * @typedef {object} OfAShoe
 * @property {string} room
 * @property {number} shoe
 * @property {string} rules_hash
 * @property {string[]} contributions
 * @property {string | null} shown
 * @property {string[]} dealt
 * @property {{dealt: number} | null} [closing]
 * @property {{rules_hash: string, contribution?: string | null, shown?: string | null,
 *   dealt?: Record<string, string> | null, shares?: Record<string, string> | null} | null} [seen]
 */
/** @typedef {SeriesRecord & OfAShoe} ShoeRecord */

/** @typedef {{commitment: string, rules_hash: string, bets: Stakes}} Asked */
/** @typedef {{commitment: string, client_seed: string, rules_hash: string, signature: string}} Taken */

/**
 * @typedef {object} Paid
 * @property {number} nonce Only in a seed pair.
 * @property {number} place Only in a shoe.
 * @property {number} revision Only in a shoe: that of the slip which it settles.
 * @property {string[]} cards
 * @property {Record<string, {stake_cents: number, returned_cents: number}>} bets
 * @property {string | null} previous
 * @property {string} [table]
 * @property {string} [winner]
 * @property {Asked & {nonce: number}} [asked]
 */
/** @typedef {Taken & Paid} Receipt A `coup` or `held` record. */
/** @typedef {Taken & {place: number, revision: number, bets: Stakes, asked?: Asked & {place: number}}} Slip */

export const MAX_CONTRIBUTIONS = 200;
const MAX_DEALT = 200;

export const HEADER = { player: shortText, public_key: hex, seen_key: optional(hex) };

const COMMITMENT = { commitment: hex, commitment_signature: shortText };
const CLOSING = { coups: count, last: hexOrNull, signature: shortText };
const SERIES = {
  ...COMMITMENT,
  server_seed: optional(hex),
  withheld: optional(flag),
  unfetched: optional(flag),
};

export const PAIR = {
  pair: count,
  ...SERIES,
  client_seed: clientSeed,
  closing: optional(having(CLOSING)),
  seen: optional(having({ ...COMMITMENT, client_seed: optional(shortText) })),
};

const place = matching(/^(0|[1-9]\d{0,8})$/);
const SEEN_OF_A_SHOE = {
  ...COMMITMENT,
  rules_hash: hex,
  contribution: optional(contribution),
  client_seed: optional(hex),
  shown: optional(card),
  dealt: optional(atMost(MAX_DEALT, keyed(place, cardsAsText()))),
  shares: optional(atMost(MAX_DEALT, keyed(place, hex))),
};

export const SHOE = {
  room: shortText,
  shoe: count,
  ...SERIES,
  rules_hash: hex,
  contributions: atMost(MAX_CONTRIBUTIONS, listOf(contribution)),
  client_seed: hex,
  shown: card,
  dealt: atMost(MAX_DEALT, listOf(cardsAsText())),
  closing: optional(having({ ...CLOSING, dealt: count })),
  seen: optional(having(SEEN_OF_A_SHOE)),
};

/** Of a withheld series, a file has only what the device knows. */
export const UNKNOWN_IF_WITHHELD = ["commitment_signature", "client_seed", "shown"];

const ASKED = { commitment: hex, rules_hash: hex };
const UNSIGNED = { table: shortText, winner: oneOf("player", "banker", "tie") };

export const IN_A_PAIR = {
  held: {
    ...SIGNED.receipt,
    asked: optional(having({ ...ASKED, nonce: count, bets: mapOf(count) })),
  },
  coup: { ...SIGNED.receipt, ...UNSIGNED },
};

const { shares, cards, results } = SIGNED.draw;
const CLOSED_LIST = { place: count, seats: SIGNED.closed_list.seats, signature: shortText };

export const IN_A_SHOE = {
  closed_list: CLOSED_LIST,
  draw: { ...CLOSED_LIST, closed_list_signature: shortText, shares, cards, results },
  held: SIGNED.shoe_receipt,
  coup: { ...SIGNED.shoe_receipt, ...UNSIGNED },
  slip: { ...SIGNED.slip, asked: optional(having({ ...ASKED, place: count, bets: stakes })) },
  withdrawal: { place: count, revision: count, signature: shortText },
};

const time = matching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
const signature = optional(shortText);
export const NOTICE = { backup_at: time, restored_at: time, first_number: count, signature };
export const RETIRED_IN_SECRET = { retired: having({ restore: hex, signature }) };
/** Without both seed and closing, it could not be told what was undone or whether that was fair. */
export const RETIRED = { ...RETIRED_IN_SECRET, server_seed: hex, closing: having({}) };
