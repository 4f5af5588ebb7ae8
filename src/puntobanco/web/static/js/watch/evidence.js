// Evidence: the house's record, with what this device saw. docs/evidence.md is the specification.

import { canonicalJson } from "../check/canonical.js";
import { FORMAT, VERSION } from "../check/records.js";
import { html } from "../lib/dom.js";
import { coupsOf, houseRecord, Withheld } from "./house-record.js";
import { hasFailed, problemsOf } from "./journal.js";
import { heldKey, rulesKey } from "./keys.js";
import { readAll } from "./store.js";

/** @import { HouseRecord } from "./house-record.js" */
/** @import { Journal, Pair } from "./journal.js" */
/** @import { Held } from "./receipt-notes.js" */
/** @typedef {{pair: Pair, held: Held[], house: HouseRecord | Withheld}} Source */

const LINES_AT_A_TIME = 1_000;
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/**
 * @param {string} player
 * @param {Pair} pair
 * @param {{ask: boolean}} options
 * @returns {Promise<Source>}
 */
export async function gather(player, pair, options) {
  // Receipts first, or a coup dealt in between would look as if the house had dropped it.
  const held = await readAll(heldKey(player, pair.number));
  return { pair, held, house: await houseRecord(player, pair.number, options) };
}

/**
 * @param {Journal} journal
 * @param {Source[]} sources
 * @returns {AsyncGenerator<object>}
 */
export async function* evidence({ player, key, rivalKey }, sources) {
  const given = sources.flatMap(({ house }) => (house instanceof Withheld ? [] : house));
  const keys = given.length ? given.map(({ header }) => header.public_key) : [rivalKey ?? key];
  yield {
    record: "header",
    format: FORMAT,
    version: VERSION,
    player,
    public_key: keys.find((shown) => shown !== key) ?? key,
    seen_key: key,
    exported_at: new Date().toISOString(),
  };
  yield* await rulesRecords(player, sources, given);

  let coups = 0;
  for (const { pair, held, house } of sources) {
    const seen = pair.seen ? { ...pair.seen, client_seed: pair.chosenSeed } : undefined;
    if (!(house instanceof Withheld)) yield { ...house.pair, seen, withheld: undefined };
    else if (seen) yield withheldPair(pair, seen);
    else continue;
    for (const receipt of held) yield { record: "held", ...receipt };
    for await (const coup of house instanceof Withheld ? [] : coupsOf(house)) {
      coups += 1;
      yield coup;
    }
  }
  yield { record: "end", coups };
}

/**
 * Save a file of every pair that had a coup or a problem.
 * @param {Journal} journal
 * @param {{ask: boolean}} options
 */
export async function downloadEvidence(journal, options) {
  const disputed = problemsOf(journal).length ? journal.active : null;
  const sources = [];
  for (const pair of Object.values(journal.pairs)) {
    if (pair.coups || hasFailed(journal, pair) || pair.number === disputed) {
      const hasBegun = pair.number <= journal.active;
      sources.push(await gather(journal.player, pair, { ask: options.ask && hasBegun }));
    }
  }
  const parts = [];
  const lines = [];
  for await (const record of evidence(journal, sources)) {
    if (lines.push(`${JSON.stringify(record)}\n`) === LINES_AT_A_TIME) {
      parts.push(new Blob(lines.splice(0)));
    }
  }
  const href = URL.createObjectURL(new Blob([...parts, ...lines], { type: "application/jsonl" }));
  html("a", { href, download: "puntobanco-evidence.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

/**
 * The house's rules, and those that this device showed.
 * @param {string} player
 * @param {Source[]} sources
 * @param {HouseRecord[]} given
 */
async function rulesRecords(player, sources, given) {
  const asked = new Set(sources.flatMap(({ held }) => held.map((each) => each.asked.rules_hash)));
  const shown = (await readAll(rulesKey(player, ""))).filter(({ hash }) => asked.has(hash));
  const records = [...given.flatMap((house) => house.rules), ...shown].map(({ hash, rules }) => ({
    record: "rules",
    hash,
    rules,
  }));
  return new Map(records.map((record) => [canonicalJson(record), record])).values();
}

/**
 * @param {Pair} pair
 * @param {object} seen
 */
function withheldPair(pair, seen) {
  return {
    record: "pair",
    pair: pair.number,
    ...(pair.rival ?? pair.seen),
    client_seed: pair.shownSeed,
    server_seed: null,
    closing: null,
    seen,
    withheld: true,
  };
}
