// Reading what people type and paste.

import { parseCards } from "../check/cards.js";
import { sha256 } from "../check/sha256.js";
import { contribution, MAX_CONTRIBUTIONS } from "../check/shoe-shapes.js";
import { MAX_COUP_CARDS } from "../check/shuffle.js";
import { trimSpaces } from "../check/spaces.js";

/**
 * A value and perhaps a note on how it was read, or the fault that kept it from being read.
 * @template T
 * @typedef {{value: T, note?: string, fault?: string}} Reading
 */

const HEX_DIGITS = 64;
const MAX_CLIENT_SEED_LENGTH = 64;
const MAX_STAKE_SEED_LENGTH = 1_000;
const LOWERED = "Read in lower case, which is how the house writes it.";

/**
 * @param {string} text
 * @param {string} what
 * @returns {Reading<string>} Empty if nothing was given.
 */
export function readHex(text, what) {
  const bare = text.replace(/[\s\p{Cf}]/gu, "");
  const value = bare.toLowerCase();
  const stray = /[^0-9a-f]/u.exec(value);
  if (stray) return { value, fault: `A ${what} has only 0–9 and a–f, and this has “${stray}”.` };
  if (value && value.length !== HEX_DIGITS) {
    return { value, fault: `A ${what} has ${HEX_DIGITS} digits, and this has ${value.length}.` };
  }
  return value === bare ? { value } : { value, note: LOWERED };
}

/**
 * @param {string} text
 * @returns {Reading<string>}
 */
export function readServerSeed(text) {
  const reading = readHex(text, "server seed");
  return reading.value ? reading : { value: "", fault: "Enter the revealed server seed." };
}

/**
 * Stake's seed is any text, so only its commitment can show that it was misspelt.
 * @param {string} text
 * @param {string} commitment
 * @returns {Reading<string>}
 */
export function readStakeServerSeed(text, commitment) {
  const reading = readText(text, "server seed", MAX_STAKE_SEED_LENGTH);
  if (reading.fault) return reading;
  if (sha256(text) === commitment) return { value: text };
  const asHex = readHex(text, "server seed");
  if (asHex.fault || asHex.value === reading.value) return reading;
  if (sha256(asHex.value) === commitment) return asHex;
  return {
    ...reading,
    note: "Used as given. In lower case and without spaces it deals other cards.",
  };
}

/**
 * @param {string} text
 * @param {boolean} isStake
 */
export function readClientSeed(text, isStake) {
  return readText(text, "client seed", isStake ? MAX_STAKE_SEED_LENGTH : MAX_CLIENT_SEED_LENGTH);
}

/**
 * @param {string} text
 * @returns {Reading<number>}
 */
export function readNonce(text) {
  const digits = text.normalize("NFKC").trim();
  const value = Number(digits.replace(/[, ]/g, ""));
  const isWhole = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(digits) && Number.isSafeInteger(value);
  return isWhole ? { value } : { value, fault: "A whole number, from 0." };
}

/**
 * @param {string} text
 * @returns {Reading<number | null>}
 */
export function readPlace(text) {
  return text.trim() ? readNonce(text) : { value: null };
}

/**
 * @param {string} text Parted as in a CSV's cell or a JSON list.
 * @returns {Reading<string[]>}
 */
export function readContributions(text) {
  const value = text.toLowerCase().match(/[^\s,;:"'[\]]+/g) ?? [];
  const stray = value.findIndex((each) => !contribution(each));
  if (stray >= 0) return { value, fault: `Contribution ${stray + 1} is not 32 to 64 hex digits.` };
  if (value.length <= MAX_CONTRIBUTIONS) return { value };
  return { value, fault: `A shoe has ${MAX_CONTRIBUTIONS} contributions at most.` };
}

/**
 * @param {string} text
 * @param {boolean} hasContributions
 * @returns {Reading<string>}
 */
export function readJointSeed(text, hasContributions) {
  const reading = readHex(text, "shoe’s client seed");
  if (reading.value || hasContributions) return reading;
  return { value: "", fault: "Enter the client seed, or the contributions." };
}

/**
 * @param {string} text
 * @returns {Reading<string[]>}
 */
export function readCards(text) {
  const value = parseCards(text);
  if (value && value.length <= MAX_COUP_CARDS) return { value };
  return { value: [], fault: "Write up to six cards, rank then suit, as in As 10d 9h 2c." };
}

/**
 * @param {string} text
 * @param {string} what
 * @param {number} longest
 * @returns {Reading<string>}
 */
function readText(text, what, longest) {
  const value = trimSpaces(text);
  if (!value) return { value, fault: `Enter the ${what}.` };
  if ([...value].length > longest) {
    return { value, fault: `A ${what} has at most ${longest} characters.` };
  }
  if (/[\p{Cc}\p{Cs}]/u.test(value)) {
    return { value, fault: `A ${what} can’t hold control characters or broken Unicode.` };
  }
  return { value };
}
