// Noting what the house says about seed pairs, and raising an alarm where it contradicts itself.

import { isSignedBy, signedMessage } from "../audit/signed.js";
import { randomToken } from "../lib/random.js";
import { noteCommitment, noteKey, noteReuse, pairOf, raise } from "./journal.js";

/** @import { Coup, Seeds } from "api" */
/** @import { Fault } from "../audit/findings.js" */
/** @import { Journal } from "./journal.js" */

const MAX_OFFERS = 8;
/** A program can rotate without end. The pairs before these are checked only on request. */
const MAX_UNSEEN_PAIRS = 20;

/**
 * @param {Journal} journal
 * @param {Seeds} seeds
 * @returns {Promise<number[]>} The pairs whose commitments the key shown did not sign.
 */
export async function unsignedPairs({ player }, { signed_commitments, public_key }) {
  const unsigned = [];
  for (const { message, signature } of signed_commitments) {
    const expected = signedMessage("commitment", { ...message, player });
    if ((await isSignedBy(public_key, expected, signature)) === false) unsigned.push(message.pair);
  }
  return unsigned;
}

/**
 * @param {Journal} journal
 * @param {Seeds} seeds
 * @param {number[]} unsigned
 */
export function noteSeeds(journal, seeds, unsigned) {
  noteKey(journal, seeds.public_key);
  const { active, signed_commitments: signed } = seeds;
  const number = activeNumber(seeds);
  const shown = active ? [active.commitment, seeds.next_commitment] : [seeds.next_commitment];
  shown.forEach((commitment, place) => {
    const pair = (active ? number : number + 1) + place;
    const { message, signature } = signed[place];
    noteCommitment(journal, pairOf(journal, pair), { commitment, commitment_signature: signature });
    if (message.player !== journal.player) {
      raise(journal, [{ key: "swapped_player.commitment" }]);
    } else if (unsigned.includes(pair) || message.pair !== pair) {
      raise(journal, [{ key: "bad_signature.shown" }], pair);
    } else if (message.commitment !== commitment) {
      raise(journal, [{ key: "swapped_commitment.not_signed" }], pair);
    } else {
      noteReuse(journal, commitment);
    }
  });
  journal.newest.commitment = signed[shown.length - 1];
  if (!active) {
    journal.active = Math.max(journal.active, number);
    return;
  }

  const firstUnseen = Math.max((journal.active || number) + 1, number - MAX_UNSEEN_PAIRS);
  for (let unseen = firstUnseen; unseen < number; unseen++) pairOf(journal, unseen);
  journal.active = Math.max(journal.active, number);
  const pair = pairOf(journal, number);
  pair.coups = Math.max(pair.coups, active.next_nonce);
  noteClientSeed(journal, number, active.client_seed);
}

/**
 * Pairs and nonces only rise.
 * @param {Journal} before As it was before the request, since another tab may have got ahead.
 * @param {Seeds} seeds
 * @returns {{fault: Fault, pair: number} | null} The alarm, if they have fallen.
 */
export function retreat(before, seeds) {
  const number = activeNumber(seeds);
  const given = seeds.active?.next_nonce ?? 0;
  const due = before.pairs[number]?.coups ?? 0;
  if (number < before.active) {
    return { fault: { key: "swapped_commitment.gone_back" }, pair: before.active };
  }
  return given < due
    ? { fault: { key: "dropped_coup.count_fell", due, given }, pair: number }
    : null;
}

/**
 * Noted before it is sent, in case the answer is lost. A pair gets one random seed however often it
 * is asked for, or the house could refuse each until one suited it.
 * @param {Journal} journal
 * @param {number} number
 * @param {string} [typed]
 * @returns {string} The client seed to send.
 */
export function noteOffer(journal, number, typed) {
  const pair = pairOf(journal, number);
  pair.randomSeed ??= randomToken();
  const clientSeed = typed ?? pair.randomSeed;
  pair.offered = [...pair.offered, clientSeed].slice(-MAX_OFFERS);
  return clientSeed;
}

/**
 * @param {Journal} journal
 * @param {number} number
 * @param {{client_seed: string, next_commitment: string}} asked
 * @param {Seeds} answer
 */
export function noteRotation(journal, number, asked, answer) {
  pairOf(journal, number).chosenSeed = asked.client_seed;
  if (answer.active?.commitment !== asked.next_commitment) {
    raise(journal, [{ key: "swapped_commitment.rotated" }], number);
  }
}

/** @type {(journal: Journal, number: number, coup: Coup, faults: Fault[]) => void} */
export function noteDeal(journal, number, { nonce, client_seed, receipt }, faults) {
  journal.newest.receipt = receipt;
  const pair = pairOf(journal, number);
  pair.receipts += 1;
  pair.playedAt = Date.now();
  pair.coups = Math.max(pair.coups, nonce + 1);
  noteClientSeed(journal, number, client_seed, nonce);
  raise(journal, faults, number, nonce);
}

/**
 * @param {Journal} journal
 * @param {number} number
 * @param {string} shown
 * @param {number} [nonce]
 */
function noteClientSeed(journal, number, shown, nonce) {
  const pair = pairOf(journal, number);
  pair.shownSeed ??= shown;
  if (pair.offered.includes(shown)) pair.chosenSeed ??= shown;
  const due = pair.chosenSeed ?? pair.shownSeed;
  if (shown !== due) {
    raise(journal, [{ key: "altered_client_seed.other", due, given: shown }], number, nonce);
  }
}

/**
 * @param {Seeds} seeds
 * @returns {number} With no pair active, one less than the next pair's.
 */
export function activeNumber({ active, signed_commitments: [first] }) {
  return first.message.pair - (active ? 0 : 1);
}
