// Ed25519, by the browser's own cryptography or not at all.

import { canonicalJson } from "./canonical.js";
import { utf8 } from "./sha256.js";

const ALGORITHM = "Ed25519";
const KEY = /^[0-9a-f]{64}$/;
const SIGNATURE = /^[0-9a-f]{128}$/;
const KEYS_KEPT = 8;

/** @type {Map<string, Promise<CryptoKey>>} */
const keys = new Map();

/**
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
