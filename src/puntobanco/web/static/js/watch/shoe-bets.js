// Comparing a slip with what was asked for, and a shared coup's receipt with the slip and the cards.

import { messageHash } from "../check/messages.js";
import { RECEIPT } from "../check/receipt-shape.js";
import { count, mapOf, misfit } from "../check/shapes.js";
import { shoeReceiptMessage, slipMessage } from "../check/shoe-messages.js";
import { isSignedBy } from "../check/signatures.js";
import { DETAILS, same, showsWhatFollows, showsWhatWasSigned } from "./receipt-notes.js";

/** @import { Fault } from "../check/findings.js" */
/** @import { Coup, Signed, Stakes, Table } from "../lib/types.js" */
/** @import { Journal } from "./journal.js" */
/** @import { AskedBets, HeldInShoe, RoomCoup, ShoeNote, Slip } from "./shoe-types.js" */

const { nonce, cards, bets, previous, ...SHARED } = RECEIPT;
const TERMS = { ...SHARED, place: count, revision: count };
const SLIP = { ...TERMS, bets: mapOf(count) };
const SHOE_RECEIPT = { ...TERMS, cards, bets, previous };

const OF_A_SLIP = {
  swapped_player: "The slip for your bets is made out to another player id.",
  bad_signature: "Your bets got no slip signed by the house's key.",
  swapped_commitment: "Your bets were taken for another shoe than the one asked for.",
  altered_client_seed: "The slip names another client seed than the shoe's.",
  swapped_rules: "Your bets were taken under other rules than the table showed.",
  altered_bets: "The slip's stakes, or its coup, are not those that you asked for.",
};

const OF_A_RECEIPT = {
  ...DETAILS,
  altered_client_seed: "The receipt names another client seed than the shoe's.",
  altered_bets: "The receipt's stakes are not those on the slip that the house signed.",
  broken_chain: "The receipt does not follow from your one before it in this shoe.",
};

/**
 * @param {AskedBets} asked
 * @param {Signed} signed
 * @returns {Slip | null} Null if it is not whole.
 */
export function heldSlip({ commitment, place, rules_hash, bets }, signed) {
  const fields = fieldsOf(SLIP, signed);
  return fields && { ...fields, asked: { commitment, place, rules_hash, bets: placed(bets) } };
}

/**
 * @param {Coup} coup
 * @returns {HeldInShoe | null} Null if it came without a whole receipt.
 */
export function heldInShoe({ receipt }) {
  return fieldsOf(SHOE_RECEIPT, receipt);
}

/**
 * @param {Journal} journal
 * @param {ShoeNote} note
 * @param {Slip | null} slip
 * @param {Signed} signed
 * @returns {Promise<Fault[]>}
 */
export async function slipFaults({ player, key }, note, slip, signed) {
  if (!slip) return found(OF_A_SLIP, { bad_signature: true });
  if (signed.message.player !== player) return found(OF_A_SLIP, { swapped_player: true });
  const { asked } = slip;
  const isSigned = await isSignedBy(key ?? "", slipMessage(player, slip), slip.signature);
  return found(OF_A_SLIP, {
    bad_signature: isSigned === false,
    swapped_commitment: slip.commitment !== asked.commitment,
    altered_client_seed: slip.client_seed !== (note.clientSeed ?? slip.client_seed),
    swapped_rules: slip.rules_hash !== asked.rules_hash,
    altered_bets: slip.place !== asked.place || !sameStakes(slip.bets, asked.bets),
  });
}

/**
 * @param {Journal} journal
 * @param {ShoeNote} note
 * @param {RoomCoup & {yours: Coup}} coup
 * @param {{table: Table, slip: Slip | undefined, receipts: HeldInShoe[]}} known
 * @returns {Promise<Fault[]>}
 */
export async function shoeReceiptFaults({ player, key }, note, coup, { table, slip, receipts }) {
  const { yours } = coup;
  const held = heldInShoe(yours);
  if (!held) return found(OF_A_RECEIPT, { bad_signature: true });
  if (yours.receipt.message.player !== player) return found(OF_A_RECEIPT, { swapped_player: true });
  const isSigned = await isSignedBy(key ?? "", shoeReceiptMessage(player, held), held.signature);
  const hasRules = held.rules_hash === table.rules_hash;
  const tellsTheTruth = (/** @type {Coup} */ shown) =>
    showsWhatWasSigned(shown, { ...held, nonce: 0 }) &&
    (!hasRules || showsWhatFollows(shown, held, table.rules));
  return found(OF_A_RECEIPT, {
    bad_signature: isSigned === false,
    swapped_commitment: held.commitment !== coup.commitment,
    altered_client_seed: held.client_seed !== (note.clientSeed ?? held.client_seed),
    swapped_rules:
      held.rules_hash !== note.rulesHash ||
      (hasRules && held.rules_hash !== messageHash(table.rules)),
    altered_bets: slip !== undefined && !honours(held, slip),
    broken_chain: breaksChain(player, held, receipts),
    misreported_coup:
      held.place !== coup.place || ![yours, { ...yours, ...coup }].every(tellsTheTruth),
  });
}

/**
 * A later revision is another device's change, or one whose answer was lost.
 * @param {HeldInShoe} held
 * @param {Slip} slip
 */
function honours({ revision, bets }, slip) {
  if (revision !== slip.revision) return revision > slip.revision;
  const stakes = Object.entries(bets).map(([spot, bet]) => [spot, bet.stake_cents]);
  return sameStakes(Object.fromEntries(stakes), slip.bets);
}

/**
 * This device may have missed receipts, but not between two coups that follow each other.
 * @param {string} player
 * @param {HeldInShoe} held
 * @param {HeldInShoe[]} receipts In order of place.
 */
function breaksChain(player, { place, previous }, receipts) {
  const earlier = receipts.filter((receipt) => receipt.place < place);
  const last = earlier.at(-1);
  if (!last || previous === messageHash(shoeReceiptMessage(player, last))) return false;
  const isNext = last.place + last.cards.length === place;
  return isNext || previous === null || earlier.some((receipt) => receipt.previous === previous);
}

/**
 * @param {Record<string, import("../check/shapes.js").Shape>} shape
 * @param {Signed | null} signed
 * @returns {any}
 */
function fieldsOf(shape, signed) {
  /** @type {Record<string, unknown>} */
  const given = { ...signed?.message, signature: signed?.signature };
  if (misfit(shape, given)) return null;
  return Object.fromEntries(Object.keys(shape).map((name) => [name, given[name]]));
}

/** @param {Stakes} stakes */
function placed(stakes) {
  return Object.fromEntries(Object.entries(stakes).filter(([, cents]) => cents));
}

/** @type {(one: Stakes, other: Stakes) => boolean} */
const sameStakes = (one, other) => same(Object.entries(one).sort(), Object.entries(other).sort());

/**
 * @param {Record<string, string>} details
 * @param {Record<string, boolean>} faults
 * @returns {Fault[]}
 */
function found(details, faults) {
  return Object.keys(faults).flatMap((code) => (faults[code] ? [[code, details[code]]] : []));
}
