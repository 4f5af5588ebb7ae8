// Noting what the house says about a shoe, and raising an alarm where it contradicts itself.
// States reach two tabs at different times, so one that is merely behind contradicts nothing.

import { placed, shoeOrder } from "../../audit/game/shoe.js";
import { contributionFaults, misdealt, seedFaults } from "../../audit/seeds.js";
import {
  card,
  cardsAsText,
  contribution,
  count,
  having,
  hex,
  hexOrNull,
  listOf,
  optional,
  shortText,
} from "../../audit/shapes.js";
import { isSignedBy, signedMessage } from "../../audit/signed.js";
import { hasFailed, noteCommitment, noteKey, noteReuse, raise, shoeId } from "../journal.js";
import { partIn } from "./part.js";

/** @import { Shoe } from "api" */
/** @import { Table } from "../../lib/types.js" */
/** @import { Journal, ShoeEntry } from "../journal.js" */
/** @import { Mixes } from "./types.js" */

const WATCHED_SHOES_KEPT = 8;

/** Such a shoe has no cards to check, and no record to ask for. */
const NEVER_SHUFFLED = {
  verified: 0,
  problems: [],
  unlisted: 0,
  obstacle: null,
  signaturesChecked: true,
  receipts: 0,
  elsewhere: 0,
};

export const coupCards = cardsAsText(4, 6);

/** Nothing else is noted, or the house could make a player's evidence unreadable. */
export const isWellFormed = having({
  room: shortText,
  shoe: count,
  commitment: hex,
  rules_hash: hex,
  signed_commitment: having({ signature: shortText }),
  public_key: hex,
  contributions: listOf(contribution),
  client_seed: hexOrNull,
  server_seed: optional(hex),
  shown: optional(card),
  dealt: listOf(coupCards),
});

/** @param {Shoe} shoe */
export async function isUnsigned(shoe) {
  const { signature } = shoe.signed_commitment;
  return (await isSignedBy(shoe.public_key, signedMessage("shoe", shoe), signature)) === false;
}

/**
 * @param {Journal} journal
 * @param {Shoe} shoe
 * @param {{table: string, unsigned: boolean}} context
 * @returns {ShoeEntry}
 */
export function noteShoe(journal, shoe, { table, unsigned }) {
  const { commitment, signed_commitment: signed } = shoe;
  const shown = { commitment, commitment_signature: signed.signature };
  noteKey(journal, shoe.public_key);
  const entry = journal.shoes[shoeId(shoe)] ?? addShoe(journal, shoe, table, shown);
  if (unsigned) raise(journal, [{ key: "bad_signature.shown" }], entry.id);
  if (shoe.rules_hash !== entry.rulesHash)
    raise(journal, [{ key: "swapped_rules.seen" }], entry.id);
  noteReuse(journal, commitment);
  entry.isOver ||= shoe.over;
  if (!shoe.over) journal.newest.shoe = signed;
  if (!noteCommitment(journal, entry, shown)) return entry;
  if (shoe.client_seed) {
    noteStart(journal, entry, shoe);
    for (const [place, cards] of placed(shoe).coups) noteCards(journal, entry, place, cards);
  } else if (shoe.over && !entry.clientSeed && !entry.receipts) {
    entry.verdict = NEVER_SHUFFLED;
  }
  if (!entry.rival)
    raise(journal, seedFaults({ commitment, server_seed: shoe.server_seed }), entry.id);
  return entry;
}

/** @type {(journal: Journal, entry: ShoeEntry, place: number, cards: string) => void} */
export function noteCards(journal, entry, place, given) {
  if (!entry.dealt[place]) {
    entry.dealt[place] = given;
    entry.maybeShared = [...(entry.maybeShared ?? []), place];
    entry.movedAt = journal.at ?? Date.now();
    // It had only seemed to stand still. Any faults found meanwhile are kept as alarms.
    if (!entry.isOver) entry.verdict = null;
  }
  const due = entry.dealt[place];
  if (due !== given) raise(journal, [{ key: "rewritten_coup.seen", due, given }], entry.id, place);
}

/**
 * The answer to a contribution can come before or after the shoe starts, so both call this.
 * @param {Journal} journal
 * @param {ShoeEntry} entry
 */
export function checkContribution(journal, entry) {
  const { clientSeed, contributions } = entry;
  if (partIn(entry, { client_seed: clientSeed, contributions }) !== "left_out") return;
  raise(journal, [{ key: "altered_client_seed.left_out" }], entry.id);
}

/**
 * Hold a revealed seed to the cards that were watched. This needs no record from the house, which
 * owes none for a shoe that the player had no part in.
 * @param {Journal} journal
 * @param {ShoeEntry} entry
 * @param {string} serverSeed
 * @param {Table} table
 * @param {Mixes | null} mixes A card can be checked only as far as they go, which a restore cuts short.
 */
export function checkSeed(journal, entry, serverSeed, table, mixes) {
  if (entry.rival) return;
  const faults = [...seedFaults({ commitment: entry.seen.commitment, server_seed: serverSeed })];
  raise(journal, faults, entry.id);
  if (faults.length || !mixes || !entry.clientSeed || entry.rulesHash !== table.rules_hash) return;
  const order = shoeOrder(table.rules, serverSeed, entry.clientSeed, mixes.byPlace);
  for (const [place, seen] of Object.entries({ 0: entry.shown ?? order[0], ...entry.dealt })) {
    if (Number(place) >= mixes.before) return;
    raise(journal, misdealt(order, Number(place), seen), entry.id, Number(place));
  }
}

/** @type {(journal: Journal, entry: ShoeEntry, shoe: Shoe) => void} */
function noteStart(journal, entry, shoe) {
  const { contributions, client_seed, shown } = shoe;
  if (!entry.clientSeed) {
    Object.assign(entry, {
      clientSeed: client_seed,
      contributions,
      movedAt: journal.at ?? Date.now(),
    });
    entry.verdict = null;
  }
  entry.shown ??= shown;
  if (entry.offered && contributions.includes(entry.offered)) {
    Object.assign(entry, { counted: entry.offered, isOwn: true });
  }
  raise(journal, contributionFaults(shoe), entry.id);
  if (client_seed !== entry.clientSeed) {
    raise(journal, [{ key: "altered_client_seed.changed" }], entry.id);
  }
  if (shown !== entry.shown) {
    const change = { due: entry.shown, given: shown };
    raise(journal, [{ key: "rewritten_coup.first_card", ...change }], entry.id, 0);
  }
  checkContribution(journal, entry);
}

/** @type {(journal: Journal, shoe: Shoe, table: string, seen: ShoeEntry["seen"]) => ShoeEntry} */
function addShoe(journal, shoe, table, seen) {
  forgetWatched(journal);
  const id = shoeId(shoe);
  journal.shoes[id] = {
    id,
    room: shoe.room,
    number: shoe.shoe,
    table,
    rulesHash: shoe.rules_hash,
    seen,
    rival: null,
    isOwn: false,
    offered: null,
    counted: null,
    contributions: [],
    clientSeed: null,
    shown: null,
    dealt: {},
    movedAt: journal.at ?? Date.now(),
    isOver: false,
    coups: 0,
    receipts: 0,
    verdict: null,
  };
  return journal.shoes[id];
}

/** @param {Journal} journal A shoe that was only watched is kept just long enough to catch a change. */
function forgetWatched(journal) {
  const watched = Object.values(journal.shoes).filter(
    (entry) => !entry.isOwn && !hasFailed(journal, entry),
  );
  for (const { id } of watched.slice(0, 1 - WATCHED_SHOES_KEPT)) delete journal.shoes[id];
}
