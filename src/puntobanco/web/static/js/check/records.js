// The records of an export or evidence file: their shapes and their order.

import { NOT_THE_COMMITMENT, otherCommitment } from "./hash-fields.js";
import { Order } from "./order.js";
import { clientSeed, hex, hexOrNull, RECEIPT, shortText } from "./receipt-shape.js";
import { NOTICE, RETIRED, RETIRED_IN_SECRET } from "./restores.js";
import { rulesFault } from "./rules.js";
import { count, flag, having, isObject, mapOf, misfit, oneOf, optional, text } from "./shapes.js";
import { SHOE, SHOE_COUP, SHOE_RECEIPT, SLIP, WITHDRAWAL, WITHHELD_SHOE } from "./shoe-shapes.js";
import { UnreadableFile } from "./unreadable.js";

/** @import { Stakes } from "../lib/types.js" */
/** @import { Retirement } from "./restores.js" */
/** @import { Shape } from "./shapes.js" */

/** @typedef {{version: number, player: string, public_key: string, seen_key?: string | null}} Header */

/**
 * @typedef {object} Pair
 * @property {number} pair
 * @property {string} commitment
 * @property {string} commitment_signature
 * @property {string} client_seed
 * @property {string | null} [server_seed]
 * @property {{coups: number, last: string | null, signature: string} | null} [closing]
 * @property {{commitment: string, commitment_signature: string, client_seed?: string | null}} [seen]
 * @property {boolean} [withheld]
 * @property {Retirement | null} [retired]
 */

/**
 * A `coup` or `held` record.
 * @typedef {object} Receipt
 * @property {string} commitment
 * @property {string} client_seed
 * @property {number} nonce
 * @property {string} rules_hash
 * @property {string[]} cards
 * @property {Record<string, {stake_cents: number, returned_cents: number}>} bets
 * @property {string | null} previous
 * @property {string} signature
 * @property {string} [table]
 * @property {string} [winner]
 * @property {{commitment: string, nonce: number, rules_hash: string, bets: Stakes}} [asked]
 */

export const FORMAT = "puntobanco-export";
export const VERSION = 1;
export const VERSION_WITH_SHOES = 2;
export const VERSION_WITH_RESTORES = 3;
export const VERSION_WITH_SECRET_RETIREMENTS = 4;

const ASKED = { commitment: hex, nonce: count, rules_hash: hex, bets: mapOf(count) };
const SEEN = { commitment: hex, commitment_signature: shortText, client_seed: optional(shortText) };
const HEADER = { player: shortText, public_key: hex, seen_key: optional(hex) };
const COUP = { ...RECEIPT, table: shortText, winner: oneOf("player", "banker", "tie") };

const PAIR = {
  pair: count,
  commitment: hex,
  commitment_signature: shortText,
  client_seed: clientSeed,
  server_seed: optional(hex),
  closing: optional(having({ coups: count, last: hexOrNull, signature: shortText })),
  seen: optional(having(SEEN)),
  withheld: optional(flag),
};
// Of a withheld pair, a file has only what the device knows.
const WITHHELD_PAIR = {
  ...PAIR,
  commitment_signature: optional(shortText),
  client_seed: optional(clientSeed),
};

/** @typedef {Record<string, Shape>} Fields */
/**
 * Each kind of record: its fields, and the kinds that it may follow.
 * @typedef {Record<string, {fields: Fields, ifWithheld?: Fields, after: string}>} Kinds
 */

/** @type {Kinds} */
const KINDS = {
  header: { fields: HEADER, after: "" },
  rules: { fields: { hash: hex, rules: isObject }, after: "header rules" },
  pair: { fields: PAIR, ifWithheld: WITHHELD_PAIR, after: "header rules pair held coup" },
  held: { fields: { ...RECEIPT, asked: optional(having(ASKED)) }, after: "pair held" },
  coup: { fields: COUP, after: "pair held coup" },
  end: { fields: { coups: count }, after: "header rules pair held coup" },
};

const OF_A_SHOE = "shoe slip withdrawal held coup";
/** @type {Kinds} Version 2, until its first shoe. */
const BEFORE_SHOES = {
  ...KINDS,
  shoe: { fields: SHOE, ifWithheld: WITHHELD_SHOE, after: `header rules pair ${OF_A_SHOE}` },
  slip: { fields: SLIP, after: "shoe" },
  withdrawal: { fields: WITHDRAWAL, after: "shoe" },
};
/** @type {Kinds} */
const AMONG_SHOES = {
  ...BEFORE_SHOES,
  pair: { fields: PAIR, after: "" },
  slip: { fields: SLIP, after: OF_A_SHOE },
  withdrawal: { fields: WITHDRAWAL, after: OF_A_SHOE },
  held: { fields: SHOE_RECEIPT, after: OF_A_SHOE },
  coup: { fields: SHOE_COUP, after: OF_A_SHOE },
  end: { ...KINDS.end, after: OF_A_SHOE },
};

/**
 * The same records, or an `UnreadableFile` at the first that is out of shape or place.
 * @param {Iterable<any> | AsyncIterable<any>} records
 * @returns {AsyncGenerator<any>}
 */
export async function* wellFormed(records) {
  let number = 0;
  let last = "";
  let kinds = KINDS;
  let version = VERSION;
  const order = new Order();
  for await (const record of records) {
    if (++number === 1) checkFormat(record);
    const ofRestores = version >= VERSION_WITH_RESTORES && concernsRestore(record);
    const isNotice = ofRestores && record.record === "restore";
    const fault =
      (ofRestores ? restoreFault(record, last, version) : null) ??
      (isNotice ? null : (faultOf(record, last, kinds) ?? order.faultOf(record)));
    if (fault) throw new UnreadableFile(`Record ${number}: ${fault}`);
    if (!isNotice) last = record.record;
    if (number === 1) version = record.version;
    if (number === 1 && version !== VERSION) kinds = BEFORE_SHOES;
    if (last === "shoe") kinds = AMONG_SHOES;
    yield record;
  }
  if (!number) throw new UnreadableFile("The file is empty.");
  if (last !== "end") throw new UnreadableFile("The file was cut short: it has no end record.");
}

/** @param {any} record */
function concernsRestore(record) {
  const isSeeds = record?.record === "pair" || record?.record === "shoe";
  return isSeeds ? (record.retired ?? null) !== null : record?.record === "restore";
}

/**
 * @param {any} record A notice, which stands among the rules, or a retired pair or shoe.
 * @param {string} last
 * @param {number} version
 */
function restoreFault(record, last, version) {
  const isNotice = record.record === "restore";
  if (isNotice && last !== "header" && last !== "rules") return `“restore” can't follow “${last}”.`;
  const isSecret = version >= VERSION_WITH_SECRET_RETIREMENTS && !record.server_seed;
  const retired = isSecret ? RETIRED_IN_SECRET : RETIRED;
  const field = misfit(isNotice ? NOTICE : retired, record);
  return field ? `“${field}” is missing or malformed.` : null;
}

/** @param {any} header */
function checkFormat(header) {
  if (header?.record !== "header" || header.format !== FORMAT) {
    throw new UnreadableFile("This is not a puntobanco export: it does not start with its header.");
  }
  const { version } = header;
  if (!count(version) || version < VERSION || version > VERSION_WITH_SECRET_RETIREMENTS) {
    throw new UnreadableFile("This export is not in version 1, 2, 3 or 4. Use a newer checker.");
  }
}

/**
 * @param {any} record
 * @param {string} last The kind of the one before.
 * @param {Kinds} kinds
 */
function faultOf(record, last, kinds) {
  if (!text(record?.record) || !Object.hasOwn(kinds, record.record))
    return "it is of no known kind.";
  const kind = kinds[record.record];
  if (!kind.after.split(" ").includes(last)) return `“${record.record}” can't follow “${last}”.`;
  const field = misfit((record.withheld && kind.ifWithheld) || kind.fields, record);
  if (field) return `“${field}” is missing or malformed.`;
  if (record.record === "rules") return rulesFault(record.rules);
  const other = otherCommitment(record);
  return other ? `“${other}” ${NOT_THE_COMMITMENT}.` : null;
}
