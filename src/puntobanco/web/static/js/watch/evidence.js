// Evidence: the house's record, with what this device saw. docs/evidence.md is the specification.

import { canonicalJson } from "../check/canonical.js";
import { FORMAT, VERSION, VERSION_WITH_RESTORES, VERSION_WITH_SHOES } from "../check/records.js";
import { html } from "../lib/dom.js";
import { pairRecord, recordsOf, Withheld } from "./house-record.js";
import { hasFailed, problemsOf } from "./journal.js";
import { heldKey, rulesKey } from "./keys.js";
import { gatherShoe, shoeEvidence } from "./shoe-evidence.js";
import { readAll } from "./store.js";

/** @import { Notice } from "../check/restores.js" */
/** @import { HouseRecord } from "./house-record.js" */
/** @import { Journal, Pair } from "./journal.js" */
/** @import { Held } from "./receipt-notes.js" */
/** @import { ShoeSource } from "./shoe-evidence.js" */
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
  return { pair, held, house: await pairRecord(player, pair.number, options) };
}

/**
 * @param {Journal} journal
 * @param {Source[]} sources
 * @param {ShoeSource[]} shoes
 * @param {Notice[]} [kept] Notices of restores, besides those in the house's records.
 * @returns {AsyncGenerator<object>}
 */
export async function* evidence({ player, key, rivalKey }, sources, shoes, kept = []) {
  const given = [...sources, ...shoes].flatMap(({ house }) =>
    house instanceof Withheld ? [] : house,
  );
  const keys = given.length ? given.map(({ header }) => header.public_key) : [rivalKey ?? key];
  const notices = [...kept, ...given.flatMap((house) => house.notices)];
  const version = Math.max(
    shoes.length ? VERSION_WITH_SHOES : VERSION,
    notices.length ? VERSION_WITH_RESTORES : VERSION,
    ...given.map(({ header, seeds }) => (seeds.retired ? header.version : VERSION)),
  );
  yield {
    record: "header",
    format: FORMAT,
    version,
    player,
    public_key: keys.find((shown) => shown !== key) ?? key,
    seen_key: key,
    exported_at: new Date().toISOString(),
  };
  for (const notice of new Map(notices.map((each) => [each.signature, each])).values()) {
    yield { record: "restore", ...notice };
  }
  const asked = sources.flatMap(({ held }) => held.map((each) => each.asked.rules_hash));
  const shown = new Set([...asked, ...shoes.map(({ note }) => note.rulesHash)]);
  yield* await rulesRecords(player, shown, given);

  let coups = 0;
  for (const { pair, held, house } of sources) {
    const seen = pair.seen ? { ...pair.seen, client_seed: pair.chosenSeed } : undefined;
    if (!(house instanceof Withheld)) yield { ...house.seeds, seen, withheld: undefined };
    else if (seen) yield withheldPair(pair, seen);
    else continue;
    for (const receipt of held) yield { record: "held", ...receipt };
    for await (const coup of house instanceof Withheld ? [] : recordsOf(house, "coup")) {
      coups += 1;
      yield coup;
    }
  }
  for (const shoe of shoes) {
    for await (const record of shoeEvidence(shoe)) {
      if (record.record === "coup") coups += 1;
      yield record;
    }
  }
  yield { record: "end", coups };
}

/**
 * Save a file of every pair and shoe that had a coup or a problem.
 * @param {Journal} journal
 * @param {{ask: boolean}} options
 */
export async function downloadEvidence(journal, options) {
  const disputed = problemsOf(journal).length ? journal.active : null;
  const sources = [];
  for (const pair of Object.values(journal.pairs)) {
    if (
      pair.coups ||
      pair.verdict?.undone ||
      hasFailed(journal, pair) ||
      pair.number === disputed
    ) {
      const hasBegun = pair.number <= journal.active && pair.verdict?.restore !== "lost";
      sources.push(await gather(journal.player, pair, { ask: options.ask && hasBegun }));
    }
  }
  const shoes = [];
  for (const note of Object.values(journal.shoes)) {
    if ((note.isOwn && note.clientSeed) || hasFailed(journal, note)) {
      const ask = options.ask && note.verdict?.restore !== "lost";
      shoes.push(await gatherShoe(journal.player, note, { ask }));
    }
  }
  const parts = [];
  const lines = [];
  for await (const record of evidence(journal, sources, shoes, journal.restores)) {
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
 * @param {Set<string>} hashes Of those that it showed.
 * @param {HouseRecord[]} given
 */
async function rulesRecords(player, hashes, given) {
  const shown = (await readAll(rulesKey(player, ""))).filter(({ hash }) => hashes.has(hash));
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
