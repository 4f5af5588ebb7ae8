// Comparing a receipt or a slip, as it arrives, with what was asked for and what will be shown.

import { cardsOf, playCoup } from "../audit/game/play.js";
import { misfit, SIGNED } from "../audit/shapes.js";
import { canonicalJson, isSignedBy, messageHash, signedMessage } from "../audit/signed.js";

/** @import { Coup, Signed } from "api" */
/** @import { Fault } from "../audit/findings.js" */
/** @import { Played } from "../audit/game/play.js" */
/** @import { Receipt } from "../audit/reading/fields.js" */
/** @import { Table } from "../lib/types.js" */
/** @typedef {keyof typeof SIGNED} Type */

/**
 * @param {Type} type
 * @param {Signed | null} signed
 * @returns {any} Its fields as a record of an evidence file has them, or null if it is not whole.
 */
export function recordOf(type, signed) {
  /** @type {Record<string, unknown>} */
  const given = { ...signed?.message, signature: signed?.signature };
  if (misfit(SIGNED[type], given)) return null;
  return Object.fromEntries(Object.keys(SIGNED[type]).map((name) => [name, given[name]]));
}

/**
 * @param {{player: string, key: string | null}} journal
 * @param {Type} type
 * @param {Signed} signed
 * @param {() => Fault[]} compare Called only if it is whole, and the player's.
 * @returns {Promise<Fault[]>}
 */
export async function answerFaults({ player, key }, type, signed, compare) {
  const isSlip = type === "slip";
  /** @type {Fault} */
  const unsigned = { key: isSlip ? "bad_signature.no_slip" : "bad_signature.no_receipt" };
  const record = recordOf(type, signed);
  if (!record) return [unsigned];
  if (signed.message.player !== player) {
    return [{ key: isSlip ? "swapped_player.slip" : "swapped_player.receipt" }];
  }
  const message = signedMessage(type, { ...record, player });
  const isSigned = await isSignedBy(key ?? "", message, record.signature);
  return [...(isSigned === false ? [unsigned] : []), ...compare()];
}

/**
 * @param {Receipt} receipt
 * @param {Table} table As the page shows it.
 * @param {...Coup} shown Each account of the coup that the page was given.
 * @returns {Generator<Fault>}
 */
export function* shownFaults(receipt, { rules, rules_hash }, ...shown) {
  // A deal taken up after a reload may have been asked for under rules that this page never had.
  const hasRules = receipt.rules_hash === messageHash(rules);
  if (receipt.rules_hash === rules_hash && !hasRules) yield { key: "swapped_rules.shown" };
  const played = hasRules ? playCoup(rules, receipt.cards) : undefined;
  const isTrue = (/** @type {Coup} */ coup) =>
    showsWhatWasSigned(coup, receipt) && (!hasRules || (played && story(coup) === story(played)));
  if (!shown.every(isTrue)) yield { key: "misreported_coup.shown" };
}

/** @type {(coup: Coup, receipt: Receipt) => boolean} */
export function showsWhatWasSigned(coup, receipt) {
  const total = (/** @type {"stake_cents" | "returned_cents"} */ figure) =>
    Object.values(receipt.bets).reduce((sum, bet) => sum + bet[figure], 0);
  const shown = [terms(coup), cardsOf(coup), coup.staked_cents, coup.returned_cents];
  const signed = [terms(receipt), receipt.cards, total("stake_cents"), total("returned_cents")];
  const isThere = receipt.place === undefined || receipt.place === coup.place;
  // A shared coup is shown with the nonce 0, which its receipt leaves out.
  const hasNonce = coup.nonce === (receipt.nonce ?? 0);
  return isThere && hasNonce && canonicalJson(shown) === canonicalJson(signed);
}

/** @param {Coup | Receipt} coup */
function terms({ commitment, client_seed, rules_hash, bets }) {
  const sums = Object.entries(bets).map(([spot, bet]) => [
    spot,
    bet.stake_cents,
    bet.returned_cents,
  ]);
  return [commitment, client_seed, rules_hash, sums.sort()];
}

/** @param {Played | Coup} coup Hands, totals and the winner are not signed, but follow from the cards. */
function story({ player, banker, winner, steps }) {
  return JSON.stringify([
    [player.cards, player.total, banker.cards, banker.total, winner],
    steps.map(({ action, side, card, total }) => [action, side, card, total]),
  ]);
}
