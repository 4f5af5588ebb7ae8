// Columns and fields that look like a commitment. An export has one name for it, so any other
// must repeat it.

import { isObject } from "../shapes.js";

const HASH = /hash|commit|sha256|digest/;
const OF_A_SEED = /server|seed|commitment/;
const ONLY_THAT =
  /^(server|seed|hash(ed)?|commit(ment|ted)?|sha256|digest|hex|of|the|active|current)+$/;
const NOT_THIS_SEEDS = /next|upcoming|prev|client|unhashed|^(new|old|last)|signature$/;
const OF_ANOTHER_THING = /tx|transaction|block|rule|receipt|hmac|token|key$|id$/;
const DIGEST = /[0-9a-f]{16}|[\w+/-]{43}/i;
const NOT_NAMED_BY_THE_FORMAT = ["bets", "rules"];

/**
 * @param {Record<string, any>} record Or a row's cells.
 * @returns {string | undefined} The name of a field that gives another commitment.
 */
export function otherCommitment(record) {
  const waiting = [[record, record.commitment]];
  for (const [fields, commitment] of waiting) {
    for (const [name, value] of Object.entries(fields)) {
      if (isObject(value) && !NOT_NAMED_BY_THE_FORMAT.includes(name)) {
        waiting.push([value, value.commitment ?? commitment]);
      } else if (typeof value === "string" && value !== commitment && mayBeOne(name, value)) {
        if (digits(value) !== digits(String(commitment))) return name;
      }
    }
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function mayBeOne(name, value) {
  const letters = name.toLowerCase().replace(/[^a-z0-9]/g, "");
  if (!HASH.test(letters) || NOT_THIS_SEEDS.test(letters)) return false;
  if (OF_A_SEED.test(letters)) return ONLY_THAT.test(letters) || DIGEST.test(value);
  return !OF_ANOTHER_THING.test(letters) && DIGEST.test(value);
}

/** @param {string} text */
function digits(text) {
  return text.replace(/^'|\s/g, "").toLowerCase();
}
