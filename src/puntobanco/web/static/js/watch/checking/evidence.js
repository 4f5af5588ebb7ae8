// Evidence: the house's record, with what this device saw. docs/evidence.md is the specification.

import { placed } from "../../audit/game/shoe.js";
import {
  FORMAT,
  VERSION,
  VERSION_WITH_DRAWS,
  VERSION_WITH_RESTORES,
  VERSION_WITH_SHOES,
} from "../../audit/reading/records.js";
import { canonicalJson } from "../../audit/signed.js";
import { html } from "../../lib/dom.js";
import { Held, rulesKey } from "../held.js";
import { entriesOf, hasFailed, isKeptSecret, isShoe, problemsOf } from "../journal.js";
import { isNoAnswer } from "../no-answer.js";
import { readAll } from "../store.js";
import { houseRecord, recordsOf, Unfetched, Withheld } from "./house-record.js";

/** @import { Receipt, ShoeRecord, Slip } from "../../audit/reading/fields.js" */
/** @import { Notice } from "../../audit/restores.js" */
/** @import { Entry, Journal } from "../journal.js" */
/** @import { HouseRecord } from "./house-record.js" */

/**
 * @typedef {object} Source
 * @property {Entry} entry
 * @property {Receipt[]} receipts
 * @property {Slip[]} slips
 * @property {Awaited<ReturnType<Held["lists"]>>} lists
 * @property {Awaited<ReturnType<Held["shares"]>>} shares
 * @property {HouseRecord | Withheld} house
 */

const LINES_AT_A_TIME = 1_000;
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/**
 * All that there is on one series.
 * @param {string} player
 * @param {Entry} entry
 * @param {{ask: boolean}} options Whether the house can be asked, as it can for the present player.
 * @returns {Promise<Source>}
 */
export async function gather(player, entry, { ask }) {
  const held = new Held(player, entry);
  // These first, or a coup dealt in between would look as if the house had dropped it.
  const [receipts, slips] = await Promise.all([held.receipts(), held.slips()]);
  const [lists, shares] = await Promise.all([held.lists(), held.shares()]);
  const kept = await held.failedExport();
  return {
    entry,
    receipts,
    slips,
    lists,
    shares,
    house: await houseRecord(player, entry, { kept, ask }),
  };
}

/**
 * @param {Journal} journal
 * @param {Source[]} sources Seed pairs in order, and then shoes.
 * @param {Notice[]} [kept] Notices of restores, besides those in the house's records.
 * @returns {AsyncGenerator<object>}
 */
export async function* evidence({ player, key, rivalKey }, sources, kept = []) {
  const given = sources.flatMap(({ house }) => (house instanceof Withheld ? [] : house));
  const keys = given.length ? given.map(({ header }) => header.public_key) : [rivalKey ?? key];
  const notices = [...kept, ...given.flatMap((house) => house.notices)];
  const version = Math.max(
    sources.some(({ entry }) => isShoe(entry)) ? VERSION_WITH_SHOES : VERSION,
    notices.length ? VERSION_WITH_RESTORES : VERSION,
    sources.some(({ lists, shares }) => lists.length + shares.length)
      ? VERSION_WITH_DRAWS
      : VERSION,
    ...given.map(({ header, series }) =>
      series.retired || header.version >= VERSION_WITH_DRAWS ? header.version : VERSION,
    ),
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
  const rules = await rulesRecords(player, sources, given);
  yield* rules;

  let coups = 0;
  for (const { entry, receipts, slips, lists, shares, house } of withKnownRules(sources, rules)) {
    const seen = seenOf(withoutLostDraws(entry, house), shares);
    if (!(house instanceof Withheld))
      yield { ...house.series, seen, withheld: undefined, unfetched: undefined };
    else if (seen) yield { ...knownOf(entry), closing: null, seen, ...whyMissing(entry, house) };
    else continue;
    for (const slip of slips) yield { record: "slip", ...slip };
    for (const { place, seats, signature } of lists) {
      yield { record: "closed_list", place, seats, signature };
    }
    for (const receipt of receipts) yield { record: "held", ...receipt };
    for await (const record of recordsOf(house)) {
      if (record.record === "coup") coups += 1;
      yield record;
    }
  }
  yield { record: "end", coups };
}

/**
 * Save a file of every series that had a coup or a problem.
 * @param {Journal} journal
 * @param {{ask: boolean}} options
 */
export async function downloadEvidence(journal, options) {
  const parts = [];
  const lines = [];
  for await (const record of wholeEvidence(journal, options)) {
    if (lines.push(`${JSON.stringify(record)}\n`) === LINES_AT_A_TIME) {
      parts.push(new Blob(lines.splice(0)));
    }
  }
  const href = URL.createObjectURL(new Blob([...parts, ...lines], { type: "application/jsonl" }));
  html("a", { href, download: "puntobanco-evidence.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

/**
 * @param {Journal} journal
 * @param {{ask: boolean}} options
 */
export async function* wholeEvidence(journal, options) {
  const sources = [];
  for (const entry of entriesOf(journal).filter((each) => isEvidence(journal, each))) {
    const hasBegun = isShoe(entry) || entry.number <= journal.active;
    const ask = options.ask && hasBegun && entry.verdict?.restore !== "lost";
    const source = await gather(journal.player, entry, { ask }).catch((error) => {
      if (isNoAnswer(error)) return gather(journal.player, entry, { ask: false });
      throw error;
    });
    sources.push(source);
  }
  yield* evidence(journal, sources, journal.restores);
}

/** @type {(entry: Entry, house: Withheld) => {withheld: true, unfetched?: true}} */
function whyMissing(entry, house) {
  const wasRefused = entry.verdict?.obstacle && !isKeptSecret(entry);
  const isBlameless =
    house instanceof Unfetched && !wasRefused && entry.verdict?.restore !== "lost";
  return isBlameless ? { withheld: true, unfetched: true } : { withheld: true };
}

/**
 * Without the house's record, the only rules are this device's. An audit would take any that the
 * device has lost, or never had, for rules that the house swapped.
 * @param {Source[]} sources
 * @param {{hash: string}[]} rules
 * @returns {Source[]}
 */
function withKnownRules(sources, rules) {
  const known = new Set(rules.map(({ hash }) => hash));
  return sources.flatMap((source) => {
    const { entry, receipts, house } = source;
    if (!(house instanceof Withheld)) return source;
    if (isShoe(entry)) return known.has(entry.rulesHash) || entry.rival ? source : [];
    const isCheckable = (/** @type {Receipt} */ { rules_hash, asked }) =>
      known.has(rules_hash) || rules_hash !== asked?.rules_hash;
    return { ...source, receipts: receipts.filter(isCheckable) };
  });
}

/**
 * A restore loses the shares of the coups that it undoes. An audit that saw no sign of them would
 * deal those coups from the seeds alone, and find other cards.
 * @type {(entry: Entry, house: Source["house"]) => Entry}
 */
function withoutLostDraws(entry, house) {
  if (!isShoe(entry)) return entry;
  const isGiven = !(house instanceof Withheld);
  if (isGiven ? !house.series.retired : !entry.lostSeed) return entry;
  const end = isGiven ? placed(/** @type {ShoeRecord} */ (house.series)).next : 0;
  const dealt = { ...entry.dealt };
  for (const place of entry.maybeShared ?? []) if (place >= end) delete dealt[place];
  return { ...entry, dealt };
}

/** @type {(journal: Journal, entry: Entry) => unknown} */
function isEvidence(journal, entry) {
  if (hasFailed(journal, entry)) return true;
  if (isShoe(entry)) return entry.isOwn && entry.clientSeed;
  const isDisputed = entry.number === journal.active && problemsOf(journal).length;
  return entry.coups || entry.verdict?.undone || isDisputed;
}

/**
 * The house's rules, and those that this device showed.
 * @param {string} player
 * @param {Source[]} sources
 * @param {HouseRecord[]} given
 */
async function rulesRecords(player, sources, given) {
  const hashes = new Set(
    sources.flatMap(({ entry, receipts }) =>
      isShoe(entry) ? entry.rulesHash : receipts.map(({ asked }) => asked?.rules_hash),
    ),
  );
  const shown = (await readAll(rulesKey(player))).filter(({ hash }) => hashes.has(hash));
  const records = [...given.flatMap((house) => house.rules), ...shown].map(({ hash, rules }) => ({
    record: "rules",
    hash,
    rules,
  }));
  return [...new Map(records.map((record) => [canonicalJson(record), record])).values()];
}

/**
 * Its record's `seen`.
 * @param {Entry} entry
 * @param {Source["shares"]} shares
 */
function seenOf(entry, shares) {
  if (!entry.seen) return undefined;
  if (!isShoe(entry)) return { ...entry.seen, client_seed: entry.chosenSeed };
  return {
    ...entry.seen,
    rules_hash: entry.rulesHash,
    contribution: entry.counted === entry.offered ? entry.offered : null,
    client_seed: entry.clientSeed,
    shown: entry.shown,
    dealt: entry.dealt,
    shares: shares.length
      ? Object.fromEntries(shares.map(({ place, share }) => [place, share]))
      : undefined,
  };
}

/** @param {Entry} entry Its record as far as the device knows it, for when the house gives none. */
function knownOf(entry) {
  const commitment = entry.rival ?? entry.seen;
  if (!isShoe(entry)) {
    const seeds = { client_seed: entry.shownSeed, server_seed: null };
    return { record: "pair", pair: entry.number, ...commitment, ...seeds };
  }
  return {
    record: "shoe",
    room: entry.room,
    shoe: entry.number,
    ...commitment,
    rules_hash: entry.rulesHash,
    contributions: entry.rival ? [] : entry.contributions,
    client_seed: entry.rival ? null : entry.clientSeed,
    shown: entry.shown,
    dealt: [],
    server_seed: entry.lostSeed ?? null,
  };
}
