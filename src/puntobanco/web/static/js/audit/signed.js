// What the house signs, and whether it did. docs/evidence.md is the specification.

import { sha256, utf8 } from "./sha256.js";

const VERSION = 1;
const ALGORITHM = "Ed25519";
const KEY = /^[0-9a-f]{64}$/;
const SIGNATURE = /^[0-9a-f]{128}$/;
const KEYS_KEPT = 8;

const TERMS = ["player", "commitment", "client_seed", "rules_hash"];
const CLOSING = ["player", "commitment", "server_seed", "client_seed", "coups", "last"];
const FIELDS = {
  commitment: ["player", "pair", "commitment"],
  receipt: [...TERMS, "nonce", "cards", "bets", "previous"],
  closing: CLOSING,
  shoe: ["room", "shoe", "commitment", "rules_hash"],
  slip: [...TERMS, "place", "revision", "bets"],
  shoe_receipt: [...TERMS, "place", "revision", "cards", "bets", "previous"],
  shoe_closing: [...CLOSING, "dealt"],
  closed_list: ["commitment", "place", "seats"],
  draw: ["commitment", "place", "closed_list", "shares", "cards", "results"],
  restore: ["backup_at", "restored_at", "first_number"],
  retirement: ["restore", "commitment"],
};
/** @type {Record<string, string[]>} Of each row, in the fields that are lists by seat. */
const ROWS = {
  seats: ["seat", "bets", "slip", "seal"],
  shares: ["seat", "share"],
  results: ["seat", "staked_cents", "returned_cents"],
};

/** For each kind of series, the types of its messages and the field that says where a coup is. */
export const KINDS = /** @type {const} */ ({
  pair: { commitment: "commitment", receipt: "receipt", closing: "closing", position: "nonce" },
  shoe: { commitment: "shoe", receipt: "shoe_receipt", closing: "shoe_closing", position: "place" },
});

/** @typedef {(typeof KINDS)[keyof typeof KINDS]} Kind */

/** @type {Map<string, Promise<CryptoKey>>} */
const keys = new Map();

/**
 * @param {keyof typeof FIELDS} type
 * @param {Record<string, any>} fields Those that are not signed are left out.
 */
export function signedMessage(type, fields) {
  /** @type {Record<string, any>} */
  const message = { type: `puntobanco.${type}`, version: VERSION };
  for (const name of FIELDS[type]) {
    message[name] = ROWS[name] ? only(ROWS[name], fields[name]) : fields[name];
  }
  if (type === "receipt" || type === "shoe_receipt") message.bets = paidBets(fields.bets);
  return message;
}

/** @type {(names: string[], rows: Record<string, any>[]) => object[]} */
function only(names, rows) {
  return rows.map((row) => Object.fromEntries(names.map((name) => [name, row[name]])));
}

/** @param {import("./reading/fields.js").Receipt["bets"]} bets */
function paidBets(bets) {
  return Object.fromEntries(
    Object.entries(bets).map(([spot, { stake_cents, returned_cents }]) => [
      spot,
      { stake_cents, returned_cents },
    ]),
  );
}

/**
 * The one way that a JSON value is written when it is hashed or signed (RFC 8785).
 * @param {any} value
 * @returns {string}
 */
export function canonicalJson(value) {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${members.join(",")}}`;
}

/** @param {object} document A message, or a table's rules. */
export function messageHash(document) {
  return sha256(canonicalJson(document));
}

/**
 * By the browser's own cryptography or not at all.
 * @param {string} publicKey
 * @param {object} message
 * @param {string} signature
 * @returns {Promise<boolean | null>} Null where this browser can't check.
 */
export async function isSignedBy(publicKey, message, signature) {
  if (!globalThis.crypto?.subtle) return null;
  if (!KEY.test(publicKey)) return false;
  try {
    const key = await load(publicKey);
    if (!SIGNATURE.test(signature)) return false;
    const signed = utf8(canonicalJson(message));
    return await crypto.subtle.verify(ALGORITHM, key, fromHex(signature), signed);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return error.name === "NotSupportedError" ? null : false;
  }
}

/** @param {string} publicKey */
function load(publicKey) {
  let key = keys.get(publicKey);
  if (!key) {
    if (keys.size === KEYS_KEPT) keys.clear();
    key = crypto.subtle.importKey("raw", fromHex(publicKey), ALGORITHM, false, ["verify"]);
    keys.set(publicKey, key);
  }
  return key;
}

/** @param {string} hex */
function fromHex(hex) {
  const bytes = new Uint8Array(hex.length / 2);
  return bytes.map((_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16));
}
