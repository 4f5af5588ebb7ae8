// What this device knows of one player's seed pairs and shoes, and what follows from it.

/** @import { Notice } from "../check/restores.js" */
/** @import { Signed } from "../lib/types.js" */
/** @import { ShoeNote } from "./shoe-types.js" */
/** @typedef {number | string} Id A pair's number, or a shoe's id. */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {Id | null} pair
 * @property {number | null} nonce In a shoe, the place.
 */

/**
 * @typedef {object} Verdict
 * @property {number} verified
 * @property {Problem[]} problems The first few of each kind.
 * @property {number} unlisted How many more there were.
 * @property {string | null} obstacle Why the pair could not be checked in full.
 * @property {boolean} signaturesChecked
 * @property {number} receipts How many had arrived when the check began.
 * @property {number} elsewhere How many of its coups left no receipt, or last slip, on this device.
 * @property {"retired" | "secret" | "lost"} [restore] If one cut its record short, did so and has
 *   not revealed its seed yet, or left no record.
 * @property {number} [undone] How many coups that took.
 */

/** @typedef {{commitment: string, commitment_signature: string}} Commitment */

/**
 * @typedef {object} Pair
 * @property {number} number
 * @property {Commitment | null} seen As first seen. Null if the pair came and went unseen.
 * @property {string} [commitment] As the house's record of it gave it.
 * @property {Commitment | null} rival Another that the house has shown for this number.
 * @property {string} [randomSeed] The one random client seed that this device makes for it.
 * @property {string[]} offered The client seeds that this device sent for it.
 * @property {string | null} chosenSeed The one of those that the house accepted.
 * @property {string | null} shownSeed The client seed that the house first showed.
 * @property {number} coups How many it is known to have dealt, on any device.
 * @property {number} receipts How many have arrived here.
 * @property {Verdict | null} verdict
 */

/**
 * @typedef {object} Journal
 * @property {string} player
 * @property {string | null} key The house's public key, as first seen.
 * @property {string | null} rivalKey Another that the house has shown.
 * @property {number} active The active pair's number, or 0.
 * @property {Record<number, Pair>} pairs
 * @property {Record<string, ShoeNote>} shoes Oldest first.
 * @property {Problem[]} alarms What was noticed without waiting for a seed to be revealed.
 * @property {Id[]} lastChecked Those of the latest check that had any coups.
 * @property {boolean} unannounced This player took another's place, and nobody has said why.
 * @property {Notice[]} restores Those that touched this device.
 * @property {number} restoresRead
 * @property {Record<string, Signed>} newest The last that the house signed of each kind.
 * @property {number} [at] When it last changed.
 * @property {number} [replacedAt] The `at` of the player before, until restores are asked after.
 */

const MAX_ALARMS = 50;
/** An honest shoe deals or is revealed well within this, however slow its table. */
const LONGEST_STANDSTILL_MS = 30 * 60_000;

/**
 * @param {string} player
 * @returns {Journal}
 */
export function newJournal(player) {
  const nothingSeen = { key: null, rivalKey: null, active: 0, pairs: {}, shoes: {} };
  const noRestores = { restores: [], restoresRead: 0, newest: {} };
  return { player, ...nothingSeen, ...noRestores, alarms: [], lastChecked: [], unannounced: false };
}

/**
 * The pair with this number, which is added if it is new.
 * @param {Journal} journal
 * @param {number} number
 * @returns {Pair}
 */
export function pairOf(journal, number) {
  const unseen = { seen: null, rival: null, offered: [], chosenSeed: null, shownSeed: null };
  journal.pairs[number] ??= { number, ...unseen, coups: 0, receipts: 0, verdict: null };
  return journal.pairs[number];
}

/**
 * Keep an alarm, unless its pair already has one of that kind.
 * @param {Journal} journal
 * @param {string} code
 * @param {string} detail
 * @param {Id | null} [pair]
 * @param {number | null} [nonce]
 */
export function raise({ alarms }, code, detail, pair = null, nonce = null) {
  const isKnown = alarms.some((alarm) => alarm.code === code && alarm.pair === pair);
  if (!isKnown && alarms.length < MAX_ALARMS) alarms.push({ code, detail, pair, nonce });
}

/**
 * Both get the alarm, so that both are kept as evidence.
 * @param {Journal} journal
 * @param {string} commitment
 */
export function noteReuse(journal, commitment) {
  const uses = Object.entries({ ...journal.pairs, ...journal.shoes }).filter(
    ([, pair]) => (pair.seen ?? pair).commitment === commitment,
  );
  for (const [id] of uses.length > 1 ? uses : []) {
    raise(journal, "reused_seed", "Another pair or shoe has this server seed.", Number(id) || id);
  }
}

/** @param {Pair | ShoeNote} pair A receipt that arrives after a check calls for another. */
export function isChecked({ verdict, receipts }) {
  return verdict !== null && !verdict.obstacle && verdict.receipts === receipts;
}

/** @param {Journal} journal */
export function pairsAndShoes({ pairs, shoes }) {
  return Object.values({ ...pairs, ...shoes });
}

/** @param {Journal} journal */
export function uncheckedCoups(journal) {
  return pairsAndShoes(journal).reduce((sum, pair) => sum + (isChecked(pair) ? 0 : pair.coups), 0);
}

/**
 * @param {Journal} journal
 * @returns {Pair[]} Those that are over, and not checked yet.
 */
export function duePairs({ pairs, active }) {
  return Object.values(pairs).filter((pair) => pair.number < active && !isChecked(pair));
}

/** @param {Journal} journal The shoes that may be the player's, and whose end it has not seen. */
export function openShoes({ shoes }) {
  return Object.values(shoes).filter(
    (note) => (note.isOwn || note.offered) && !isChecked(note) && !(note.isOver && note.clientSeed),
  );
}

/** @param {Journal} journal The unchecked shoes that are over, or ought to be. */
export function dueShoes({ shoes }) {
  return Object.values(shoes).filter((note) => {
    const hasStalled = note.clientSeed && Date.now() - note.movedAt > LONGEST_STANDSTILL_MS;
    return note.isOwn && !isChecked(note) && (note.isOver || hasStalled);
  });
}

/**
 * @param {Journal} journal
 * @returns {Problem[]} What checks have found, and each alarm that none of them repeats.
 */
export function problemsOf(journal) {
  const found = pairsAndShoes(journal).flatMap((pair) => pair.verdict?.problems ?? []);
  const isRepeated = (/** @type {Problem} */ { code, pair }) =>
    found.some((problem) => problem.code === code && (pair === null || problem.pair === pair));
  return [...journal.alarms.filter((alarm) => !isRepeated(alarm)), ...found];
}

/**
 * @param {Journal} journal
 * @param {{id?: string, number: number, verdict: Verdict | null}} pair Or a shoe.
 */
export function hasFailed({ alarms }, { number, id, verdict }) {
  return Boolean(verdict?.problems.length) || alarms.some(({ pair }) => pair === (id ?? number));
}

/**
 * @param {Journal} journal
 * @returns {(Pair | ShoeNote)[]} Those whose seed or records the house has not handed over.
 */
export function withheld(journal) {
  return pairsAndShoes(journal).filter(
    ({ verdict }) => verdict?.obstacle && verdict.restore !== "secret",
  );
}

/** @param {Journal} journal */
export function doubts(journal) {
  const unread = journal.restores.length - journal.restoresRead;
  return withheld(journal).length + unread + Number(journal.unannounced);
}

/**
 * @param {Journal} journal
 * @returns {{verified: number, coups: number}} The latest check's figures.
 */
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
 * @returns {(Pair | ShoeNote)[]}
 */
export function checkedLast({ pairs, shoes, lastChecked }) {
  return lastChecked.flatMap((id) => pairs[Number(id)] ?? shoes[id] ?? []);
}

/**
 * @param {Journal} journal
 * @returns {"alarm" | "doubt" | "unchecked" | "verified" | "idle"} The gravest that applies.
 */
export function standing(journal) {
  if (problemsOf(journal).length) return "alarm";
  if (doubts(journal)) return "doubt";
  if (uncheckedCoups(journal)) return "unchecked";
  return lastTally(journal).coups ? "verified" : "idle";
}
