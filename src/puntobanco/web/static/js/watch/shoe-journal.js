// The shoes in a journal: finding them, and raising alarms about them.

import { hasFailed, raise } from "./journal.js";

/** @import { Commitment, Journal } from "./journal.js" */
/** @import { Part, Shoe, ShoeNote } from "./shoe-types.js" */

const WATCHED_SHOES_KEPT = 8;

/** @param {{room: string, shoe: number}} shoe */
export function shoeId({ room, shoe }) {
  return `${room}/${shoe}`;
}

/**
 * The note of this shoe, which is added if it is new.
 * @param {Journal} journal
 * @param {Shoe} shoe
 * @param {string} table
 * @returns {ShoeNote}
 */
export function noteOf(journal, shoe, table) {
  const id = shoeId(shoe);
  if (!journal.shoes[id]) forgetWatched(journal);
  journal.shoes[id] ??= {
    id,
    room: shoe.room,
    number: shoe.shoe,
    table,
    rulesHash: shoe.rules_hash,
    seen: commitmentOf(shoe),
    rival: null,
    isOwn: false,
    offered: null,
    counted: null,
    contributions: [],
    clientSeed: null,
    shown: null,
    dealt: {},
    movedAt: Date.now(),
    isOver: false,
    coups: 0,
    receipts: 0,
    verdict: null,
  };
  return journal.shoes[id];
}

/**
 * @param {Shoe} shoe
 * @returns {Commitment}
 */
export function commitmentOf({ commitment, signed_commitment: { signature } }) {
  return { commitment, commitment_signature: signature };
}

/**
 * @param {Journal} journal
 * @param {string} commitment
 * @returns {ShoeNote | undefined} The newest for which the house has shown it.
 */
export function shoeCommittedTo({ shoes }, commitment) {
  return Object.values(shoes).findLast(({ seen, rival }) =>
    [seen.commitment, rival?.commitment].includes(commitment),
  );
}

/**
 * @param {Journal} journal
 * @param {ShoeNote} note
 * @param {string} code
 * @param {string} detail
 * @param {number | null} [place]
 */
export function raiseInShoe(journal, note, code, detail, place = null) {
  raise(journal, code, detail, note.id, place);
}

/**
 * What part this device had in the shoe's client seed.
 * @param {ShoeNote | undefined} note
 * @param {Pick<Shoe, "client_seed" | "contributions">} shoe
 * @returns {Part}
 */
export function partIn(note, { client_seed, contributions }) {
  if (client_seed === null) return "waiting";
  if (note?.offered && contributions.includes(note.offered)) return "used";
  if (!note?.counted) return "none";
  return note.counted === note.offered ? "left_out" : "elsewhere";
}

/**
 * A shoe that was only watched is noted just long enough to catch the house changing it.
 * @param {Journal} journal
 */
function forgetWatched(journal) {
  const watched = Object.values(journal.shoes).filter(
    (note) => !note.isOwn && !hasFailed(journal, note),
  );
  for (const { id } of watched.slice(0, 1 - WATCHED_SHOES_KEPT)) delete journal.shoes[id];
}
