// Noting what the house says about seeds, and raising an alarm where it contradicts itself.

import { commitmentMessage } from "../check/messages.js";
import { isSignedBy } from "../check/signatures.js";
import { randomToken } from "../lib/random.js";
import { noteReuse, pairOf, raise } from "./journal.js";

/** @import { Seeds } from "../lib/types.js" */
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
    const expected = commitmentMessage(player, message.pair, message.commitment);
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
    noteCommitment(journal, pair, commitment, signature);
    if (message.player !== journal.player) {
      raise(journal, "swapped_player", "The house signed a commitment for another player id.");
    } else if (unsigned.includes(pair) || message.pair !== pair) {
      raise(journal, "bad_signature", "The house's key did not sign this commitment.", pair);
    } else if (message.commitment !== commitment) {
      raise(journal, "swapped_commitment", "The commitment shown is not the one signed.", pair);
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
 * @returns {[code: string, detail: string, pair: number] | null} The alarm, if they have fallen.
 */
export function retreat(before, seeds) {
  const number = activeNumber(seeds);
  const counted = seeds.active?.next_nonce ?? 0;
  const known = before.pairs[number]?.coups ?? 0;
  if (number < before.active) {
    const detail = "The house has gone back to before this pair began.";
    return ["swapped_commitment", detail, before.active];
  }
  const detail = `The house's count of this pair's coups fell from ${known} to ${counted}.`;
  return counted < known ? ["dropped_coup", detail, number] : null;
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
    const detail = "The house started a pair with another commitment than it had promised.";
    raise(journal, "swapped_commitment", detail, number);
  }
}

/**
 * @param {Journal} journal
 * @param {number} number
 * @param {string} shown
 * @param {number} [nonce]
 */
export function noteClientSeed(journal, number, shown, nonce) {
  const pair = pairOf(journal, number);
  pair.shownSeed ??= shown;
  if (pair.offered.includes(shown)) pair.chosenSeed ??= shown;
  const expected = pair.chosenSeed ?? pair.shownSeed;
  if (shown !== expected) {
    const detail = `The client seed was “${expected}”, but the house used “${shown}”.`;
    raise(journal, "altered_client_seed", detail, number, nonce);
  }
}

/**
 * @param {Seeds} seeds
 * @returns {number} With no pair active, one less than the next pair's.
 */
export function activeNumber({ active, signed_commitments: [first] }) {
  return first.message.pair - (active ? 0 : 1);
}

/**
 * @param {Journal} journal
 * @param {string} key
 */
export function noteKey(journal, key) {
  journal.key ??= key;
  if (key === journal.key) return;
  journal.rivalKey ??= key;
  raise(journal, "wrong_key", "The house's public key is not the one that this device saw first.");
}

/**
 * @param {Journal} journal
 * @param {number} number
 * @param {string} commitment
 * @param {string} signature
 */
function noteCommitment(journal, number, commitment, signature) {
  const pair = pairOf(journal, number);
  const shown = { commitment, commitment_signature: signature };
  pair.seen ??= shown;
  if (commitment === pair.seen.commitment) return;
  pair.rival ??= shown;
  const detail = "The house now shows another commitment than this device saw first.";
  raise(journal, "swapped_commitment", detail, number);
}
