// What this device knows of one player's series, and what follows from it. Browsers keep their
// journals across releases, so a field can be added and never renamed.

/** @import { Signed } from "api" */
/** @import { Fault } from "../audit/findings.js" */
/** @import { Commitment } from "../audit/reading/fields.js" */
/** @import { Notice } from "../audit/restores.js" */
/** @import { Message } from "../audit/wording/wording.js" */
/** @import { OfAShoe } from "./shoes/types.js" */
/** @typedef {number | string} Id A seed pair's number, or a shoe's id. */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {Fault | string} detail Text if 0.2.0 stored it, like an obstacle.
 * @property {Id | null} pair The series.
 * @property {number | null} nonce In a shoe, the place.
 */

/**
 * @typedef {object} Verdict
 * @property {number} verified
 * @property {Problem[]} problems The first few of each kind.
 * @property {number} unlisted How many more there were.
 * @property {Message | string | null} obstacle Why the series could not be checked in full.
 * @property {boolean} signaturesChecked
 * @property {number} receipts How many had arrived when the check began.
 * @property {number} elsewhere How many of its coups left no receipt, or last slip, on this device.
 * @property {"retired" | "secret" | "lost"} [restore] If one cut its record short, did so and has
 *   not revealed its seed yet, or left no record.
 * @property {number} [undone] How many coups that took.
 */

/**
 * What is noted of any series.
 * @typedef {object} OfASeries
 * @property {number} number
 * @property {Commitment | null} seen As first seen. Null if a seed pair came and went unseen.
 * @property {Commitment | null} rival Another that the house has shown for this number.
 * @property {string} [commitment] As the house's record of a seed pair gave it.
 * @property {number} coups How many the player is known to have bet on, on any device.
 * @property {number} receipts How many receipts and slips have arrived here.
 * @property {Verdict | null} verdict
 */

/**
 * @typedef {object} OfAPair
 * @property {string} [randomSeed] The one random client seed that this device makes for it.
 * @property {string[]} offered The client seeds that this device sent for it.
 * @property {string | null} chosenSeed The one of those that the house accepted.
 * @property {string | null} shownSeed The client seed that the house first showed.
 * @property {string} [typedSeed] The last that the player typed for it on this device.
 * @property {number} [playedAt] When its last receipt arrived here.
 */

/** @typedef {OfASeries & OfAPair} PairEntry */
/** @typedef {OfASeries & OfAShoe & {seen: Commitment}} ShoeEntry */
/** @typedef {PairEntry | ShoeEntry} Entry */

/**
 * @typedef {object} Journal
 * @property {string} player
 * @property {string | null} key The house's public key, as first seen.
 * @property {string | null} rivalKey Another that the house has shown.
 * @property {number} active The active seed pair's number, or 0.
 * @property {Record<number, PairEntry>} pairs
 * @property {Record<string, ShoeEntry>} shoes Oldest first.
 * @property {Problem[]} alarms What was noticed without waiting for a seed to be revealed.
 * @property {Id[]} lastChecked Those of the latest check that had any coups.
 * @property {boolean} unannounced This player took another's place, and nobody has said why.
 * @property {Notice[]} restores Those that touched this device.
 * @property {number} restoresRead
 * @property {Record<string, Signed>} newest The last that the house signed of each kind.
 * @property {Record<Id, number>} backlog The coups of each series that the house lists as the
 *   player's, and that this device has not taken up.
 * @property {number} forgottenCoups Those verified in series that it no longer keeps.
 * @property {number} [at] When it last changed.
 * @property {number} [replacedAt] The `at` of the player before, until restores are asked after.
 */

const MAX_ALARMS = 50;
const MADE_BY_A_BROWSER = /^[0-9a-f]{32}$/;
/** While its server runs, an honest shoe deals or is revealed within this. */
const STANDSTILL_MS = 15 * 60_000;

/**
 * @param {string} player
 * @returns {Journal}
 */
export function newJournal(player) {
  const nothingSeen = { key: null, rivalKey: null, active: 0, pairs: {}, shoes: {} };
  const noRestores = { restores: [], restoresRead: 0, newest: {} };
  const noChecks = { alarms: [], lastChecked: [], backlog: {}, forgottenCoups: 0 };
  return { player, ...nothingSeen, ...noRestores, ...noChecks, unannounced: false };
}

/**
 * The seed pair with this number, which is added if it is new.
 * @param {Journal} journal
 * @param {number} number
 * @returns {PairEntry}
 */
export function pairOf(journal, number) {
  const unseen = { seen: null, rival: null, offered: [], chosenSeed: null, shownSeed: null };
  journal.pairs[number] ??= { number, ...unseen, coups: 0, receipts: 0, verdict: null };
  return journal.pairs[number];
}

/** @type {(entry: Entry) => entry is ShoeEntry} */
export const isShoe = (entry) => "room" in entry;
/** @type {(entry: Entry) => Id} */
export const idOf = (entry) => (isShoe(entry) ? entry.id : entry.number);
/** @param {{room: string, shoe: number}} shoe */
export const shoeId = ({ room, shoe }) => `${room}/${shoe}`;

/** @type {(journal: Journal) => Entry[]} */
export function entriesOf({ pairs, shoes }) {
  return [...Object.values(pairs), ...Object.values(shoes)];
}

/** @type {(journal: Journal, id: Id) => Entry | undefined} */
export function entryOf({ pairs, shoes }, id) {
  return typeof id === "number" ? pairs[id] : shoes[id];
}

/**
 * @template {Entry} E
 * @param {Record<string, E>} entries
 * @param {string} commitment
 * @returns {E[]} Those for which the house has shown it, oldest first. An honest house has one.
 */
export function committedTo(entries, commitment) {
  return Object.values(entries).filter(({ seen, rival }) =>
    [seen?.commitment, rival?.commitment].includes(commitment),
  );
}

/**
 * Keep an alarm for each fault, unless its series already has one with that code.
 * @param {Journal} journal
 * @param {Iterable<Fault>} faults
 * @param {Id | null} [id]
 * @param {number | null} [at] A nonce or a place.
 */
export function raise({ alarms }, faults, id = null, at = null) {
  for (const detail of faults) {
    const [code] = detail.key.split(".");
    const isKnown = alarms.some((alarm) => alarm.code === code && alarm.pair === id);
    if (!isKnown && alarms.length < MAX_ALARMS) alarms.push({ code, detail, pair: id, nonce: at });
  }
}

/** @type {(journal: Journal, key: string) => void} */
export function noteKey(journal, key) {
  journal.key ??= key;
  if (key === journal.key) return;
  journal.rivalKey ??= key;
  raise(journal, [{ key: "wrong_key.changed" }]);
}

/**
 * @param {Journal} journal
 * @param {Entry} entry
 * @param {Commitment} shown
 * @returns {boolean} Whether it is the one that was seen first.
 */
export function noteCommitment(journal, entry, shown) {
  entry.seen ??= shown;
  if (shown.commitment === entry.seen.commitment) return true;
  entry.rival ??= shown;
  raise(journal, [{ key: "swapped_commitment.changed" }], idOf(entry));
  return false;
}

/**
 * Each series that has it gets the alarm, so that each is kept as evidence.
 * @param {Journal} journal
 * @param {string} commitment
 */
export function noteReuse(journal, commitment) {
  const uses = entriesOf(journal).filter((each) => (each.seen ?? each).commitment === commitment);
  if (uses.length < 2) return;
  for (const entry of uses) raise(journal, [{ key: "reused_seed.another" }], idOf(entry));
}

/** @param {Entry} entry A receipt that arrives after a check calls for another. */
export function isChecked({ verdict, receipts }) {
  return verdict !== null && !verdict.obstacle && verdict.receipts === receipts;
}

/** @type {(journal: Journal, entry: Entry) => boolean} */
export function hasFailed({ alarms }, entry) {
  return Boolean(entry.verdict?.problems.length) || alarms.some(({ pair }) => pair === idOf(entry));
}

/**
 * The server may have been off since the shoe last moved, so its time runs from when it answered.
 * @param {ShoeEntry} shoe As the house has just described it.
 */
export function noteStandstill(shoe) {
  const isNoted = (shoe.stillAt ?? 0) > shoe.movedAt;
  if (!isNoted && Date.now() - shoe.movedAt > STANDSTILL_MS) shoe.stillAt = Date.now();
}

/** @param {Journal} journal The player's unchecked series that are over, or ought to be. */
export function dueEntries(journal) {
  return entriesOf(journal).filter((entry) => {
    if (isChecked(entry)) return false;
    if (!isShoe(entry)) return entry.number < journal.active;
    const { clientSeed, movedAt, stillAt = 0 } = entry;
    const hasStalled = clientSeed && stillAt > movedAt && Date.now() - stillAt > STANDSTILL_MS;
    return entry.isOwn && (entry.isOver || hasStalled);
  });
}

/** @param {Journal} journal The shoes that may be the player's, and whose end it has not seen. */
export function openShoes({ shoes }) {
  return Object.values(shoes).filter(
    (shoe) => (shoe.isOwn || shoe.offered) && !isChecked(shoe) && !(shoe.isOver && shoe.clientSeed),
  );
}

/** @type {(entries: Entry[], count: (entry: Entry) => number | undefined) => number} */
export function total(entries, count) {
  return entries.reduce((sum, entry) => sum + (count(entry) ?? 0), 0);
}

/** @param {Journal} journal */
export function backlogCoups({ backlog, pairs, shoes }) {
  const waiting = Object.entries(backlog).filter(([id]) => !(id in pairs || id in shoes));
  return waiting.reduce((sum, [, coups]) => sum + coups, 0);
}

/** @param {Journal} journal All that it has heard of, checked or not. */
export function knownCoups(journal) {
  const kept = total(entriesOf(journal), ({ coups }) => coups);
  return kept + backlogCoups(journal) + journal.forgottenCoups;
}

/** @param {Journal} journal */
export function uncheckedCoups(journal) {
  const kept = total(entriesOf(journal), (entry) => (isChecked(entry) ? 0 : entry.coups));
  return kept + backlogCoups(journal);
}

/** @param {Journal} journal */
export function verifiedCoups(journal) {
  const checked = entriesOf(journal).filter(isChecked);
  return total(checked, ({ verdict }) => verdict?.verified) + journal.forgottenCoups;
}

/** @param {Entry} entry */
export function isKeptSecret({ verdict }) {
  return verdict?.restore === "secret";
}

/** @param {Journal} journal Whether some unchecked coups need not wait for a shoe or an operator. */
export function canCheckNow(journal) {
  const isReady = (/** @type {Entry} */ entry) =>
    entry.coups && !isChecked(entry) && !isKeptSecret(entry) && (!isShoe(entry) || entry.isOver);
  return backlogCoups(journal) > 0 || entriesOf(journal).some(isReady);
}

/**
 * A check would end it, so the player is asked first. One from another device is told by its look.
 * @param {Journal} journal
 * @returns {string | null} The active pair's client seed, if it has coups and a person chose it.
 */
export function typedSeed({ pairs, active }) {
  const pair = pairs[active];
  if (!pair?.coups || !pair.shownSeed || pair.verdict) return null;
  const isTyped = pair.shownSeed === pair.typedSeed || !MADE_BY_A_BROWSER.test(pair.shownSeed);
  return isTyped ? pair.shownSeed : null;
}

/** @param {Journal} journal What checks have found, and each alarm that none of them repeats. */
export function problemsOf(journal) {
  const found = entriesOf(journal).flatMap(({ verdict }) => verdict?.problems ?? []);
  const isRepeated = (/** @type {Problem} */ { code, pair }) =>
    found.some((problem) => problem.code === code && (pair === null || problem.pair === pair));
  return [...journal.alarms.filter((alarm) => !isRepeated(alarm)), ...found];
}

/** @param {Journal} journal The series whose seed or records the house has not handed over. */
export function withheld(journal) {
  return entriesOf(journal).filter((entry) => entry.verdict?.obstacle && !isKeptSecret(entry));
}

/** @param {Journal} journal */
export function doubts(journal) {
  const unread = journal.restores.length - journal.restoresRead;
  return withheld(journal).length + unread + Number(journal.unannounced);
}

/** @param {Journal} journal */
export function checkedLast(journal) {
  return journal.lastChecked.flatMap((id) => entryOf(journal, id) ?? []);
}

/** @param {Journal} journal The latest check's figures. */
export function lastTally(journal) {
  const tally = { verified: 0, coups: 0 };
  for (const { verdict, coups } of checkedLast(journal)) {
    tally.verified += verdict?.verified ?? 0;
    tally.coups += coups;
  }
  return tally;
}

/**
 * @param {Journal} journal
 * @returns {"alarm" | "doubt" | "unchecked" | "verified" | "idle"} The gravest that applies.
 */
export function standing(journal) {
  if (problemsOf(journal).length) return "alarm";
  if (doubts(journal)) return "doubt";
  if (uncheckedCoups(journal)) return "unchecked";
  return verifiedCoups(journal) ? "verified" : "idle";
}
