// Noting what the house says about a shoe, and raising an alarm where it contradicts itself.
// States reach two tabs at different times, so one that is merely behind contradicts nothing.

import { hex, shortText } from "../check/receipt-shape.js";
import { sha256 } from "../check/sha256.js";
import { count, having, listOf, matching, optional } from "../check/shapes.js";
import { firstPlace, jointClientSeed, shoeMessage } from "../check/shoe-messages.js";
import { shuffle } from "../check/shuffle.js";
import { isSignedBy } from "../check/signatures.js";
import { noteReuse } from "./journal.js";
import { noteKey } from "./seed-notes.js";
import { commitmentOf, noteOf, partIn, raiseInShoe } from "./shoe-journal.js";

/** @import { Table } from "../lib/types.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Shoe, ShoeNote } from "./shoe-types.js" */

const CARD = "[2-9TJQKA][shdc]";
export const coupCards = matching(new RegExp(`^${CARD}( ${CARD}){3,5}$`));

const SWAPPED_SEED = "The revealed seed is not the one that the house committed to.";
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

/** Nothing else is noted, or the house could make a player's evidence unreadable. */
export const isWellFormed = having({
  room: shortText,
  shoe: count,
  commitment: hex,
  rules_hash: hex,
  signed_commitment: having({ signature: shortText }),
  public_key: hex,
  contributions: listOf(matching(/^[0-9a-f]{32,64}$/)),
  client_seed: (value) => value === null || hex(value),
  server_seed: optional(hex),
  shown: optional(matching(new RegExp(`^${CARD}$`))),
  dealt: listOf(coupCards),
});

/** @param {Shoe} shoe */
export async function isUnsigned(shoe) {
  const { public_key, signed_commitment } = shoe;
  return (await isSignedBy(public_key, shoeMessage(shoe), signed_commitment.signature)) === false;
}

/**
 * @param {Journal} journal
 * @param {Shoe} shoe
 * @param {{table: string, unsigned: boolean}} context
 * @returns {ShoeNote}
 */
export function noteShoe(journal, shoe, { table, unsigned }) {
  noteKey(journal, shoe.public_key);
  const note = noteOf(journal, shoe, table);
  /** @type {(code: string, detail: string) => void} */
  const alarm = (code, detail) => raiseInShoe(journal, note, code, detail);
  if (unsigned) alarm("bad_signature", "The house's key did not sign this shoe's commitment.");
  if (shoe.rules_hash !== note.rulesHash) alarm("swapped_rules", "The shoe's rules have changed.");
  noteReuse(journal, shoe.commitment);
  note.isOver ||= shoe.over;
  if (!shoe.over) journal.newest.shoe = shoe.signed_commitment;
  if (shoe.commitment !== note.seen.commitment) {
    note.rival ??= commitmentOf(shoe);
    alarm("swapped_commitment", "The house shows another commitment than this device saw first.");
  } else if (shoe.client_seed) {
    noteStart(journal, note, shoe);
    let place = shoe.shown ? firstPlace(shoe.shown) : 0;
    for (const cards of shoe.dealt) {
      noteCards(journal, note, place, cards);
      place += cards.split(" ").length;
    }
  } else if (shoe.over && !note.clientSeed && !note.receipts) {
    note.verdict = NEVER_SHUFFLED;
  }
  if (shoe.server_seed && sha256(shoe.server_seed) !== note.seen.commitment && !note.rival) {
    alarm("swapped_server_seed", SWAPPED_SEED);
  }
  return note;
}

/**
 * @param {Journal} journal
 * @param {ShoeNote} note
 * @param {number} place
 * @param {string} cards
 */
export function noteCards(journal, note, place, cards) {
  if (!note.dealt[place]) {
    note.dealt[place] = cards;
    note.movedAt = Date.now();
    // It had only seemed to stand still. Any faults found meanwhile are kept as alarms.
    if (!note.isOver) note.verdict = null;
  }
  if (note.dealt[place] === cards) return;
  const detail = `This device saw ${note.dealt[place]} dealt, and the house now says ${cards}.`;
  raiseInShoe(journal, note, "rewritten_coup", detail, place);
}

/**
 * The answer to a contribution can come before or after the shoe starts, so both call this.
 * @param {Journal} journal
 * @param {ShoeNote} note
 */
export function checkContribution(journal, note) {
  const { clientSeed, contributions } = note;
  if (partIn(note, { client_seed: clientSeed, contributions }) !== "left_out") return;
  const detail = "The house accepted this device's contribution, and shuffled without it.";
  raiseInShoe(journal, note, "altered_client_seed", detail);
}

/**
 * Hold a revealed seed to the cards that were watched. This needs no record from the house, which
 * owes none for a shoe that the player had no part in.
 * @param {Journal} journal
 * @param {ShoeNote} note
 * @param {string} serverSeed
 * @param {Table} table
 */
export function checkSeed(journal, note, serverSeed, table) {
  if (note.rival) return;
  if (sha256(serverSeed) !== note.seen.commitment) {
    return raiseInShoe(journal, note, "swapped_server_seed", SWAPPED_SEED);
  }
  if (!note.clientSeed || note.rulesHash !== table.rules_hash) return;
  const cards = shuffle({ serverSeed, clientSeed: note.clientSeed, nonce: 0 }, table.rules.decks);
  for (const [place, seen] of Object.entries({ 0: note.shown ?? cards[0], ...note.dealt })) {
    const due = cards.slice(Number(place), Number(place) + seen.split(" ").length).join(" ");
    const detail = `The seeds give ${due}, and the table showed ${seen}.`;
    if (due !== seen) raiseInShoe(journal, note, "wrong_cards", detail, Number(place));
  }
}

/**
 * @param {Journal} journal
 * @param {ShoeNote} note
 * @param {Shoe} shoe
 */
function noteStart(journal, note, { commitment, contributions, client_seed, shown }) {
  if (!note.clientSeed) {
    Object.assign(note, { clientSeed: client_seed, contributions, movedAt: Date.now() });
    note.verdict = null;
  }
  note.shown ??= shown;
  if (note.offered && contributions.includes(note.offered)) {
    Object.assign(note, { counted: note.offered, isOwn: true });
  }
  if (client_seed !== jointClientSeed(commitment, contributions)) {
    const detail = "The shoe's client seed does not follow from the published contributions.";
    raiseInShoe(journal, note, "altered_client_seed", detail);
  } else if (client_seed !== note.clientSeed) {
    const detail = "The shoe's client seed changed after it had started.";
    raiseInShoe(journal, note, "altered_client_seed", detail);
  }
  if (shown !== note.shown) {
    const detail = `The shoe's first card was ${note.shown}, and the house now says ${shown}.`;
    raiseInShoe(journal, note, "rewritten_coup", detail, 0);
  }
  checkContribution(journal, note);
}
