// The audit of one seed pair: its seeds, the receipts that the player holds, and the house's record.

import { BROKEN_CHAIN, Chain } from "./chain.js";
import { closingMessage, commitmentMessage, messageHash, receiptMessage } from "./messages.js";
import {
  cardFaults,
  DROPPED,
  orderFaults,
  pairFaults,
  playFaults,
  REWRITTEN,
  seedFaults,
} from "./receipt.js";

/** @import { Fault, Findings } from "./findings.js" */
/** @import { Header, Pair, Receipt } from "./records.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @typedef {{hash: string, previous: string | null, signature: string, faults: Fault[]}} Held */

export class PairAudit {
  #pair;
  #header;
  #rulebook;
  #findings;
  #seedsAreWrong = false;
  /** @type {string | null} Only if it is the one that was committed to. */
  #serverSeed = null;
  /** @type {Map<number, Held>} By nonce, until the house's record of it comes. */
  #held = new Map();
  #chain = new Chain();

  /**
   * @param {Pair} pair
   * @param {Header} header
   * @param {Rulebook} rulebook
   * @param {Findings} findings
   */
  constructor(pair, header, rulebook, findings) {
    this.#pair = pair;
    this.#header = header;
    this.#rulebook = rulebook;
    this.#findings = findings;
  }

  /** @param {Fault[]} reuse Whether an earlier pair had its server seed. */
  async open(reuse) {
    const faults = [...seedFaults(this.#seeds), ...reuse];
    this.#seedsAreWrong = faults.length > 0;
    if (!faults.some(([code]) => code === "swapped_server_seed")) {
      this.#serverSeed = this.#pair.server_seed ?? null;
    }
    this.#findings.add([...faults, ...(await this.#unsignedPromises())], this.#pair.pair);
  }

  /** @param {Receipt} receipt One that the player's device was given. */
  async hold(receipt) {
    const { nonce, previous, signature } = receipt;
    const message = receiptMessage(this.#header.player, receipt);
    const hash = messageHash(message);
    const rival = this.#held.get(nonce);
    if (rival?.hash === hash) return;
    const signing = this.#findings.unsigned("held receipt", this.#seenKey, message, signature);
    const own = this.#ownFaults({ ...receipt, table: undefined, winner: undefined }, true);
    const faults = [...own, ...orderFaults(receipt), ...(await signing)];
    if (rival) {
      this.#count(nonce, [...faults, ["repeated_nonce", "Two held receipts have this nonce."]]);
    } else {
      this.#held.set(nonce, { hash, previous, signature, faults });
    }
  }

  /** @param {Receipt} coup The house's record of one. */
  async check(coup) {
    const { player, public_key: key } = this.#header;
    const message = receiptMessage(player, coup);
    const hash = messageHash(message);
    const held = this.#held.get(coup.nonce);
    this.#held.delete(coup.nonce);

    // The shuffle and the signature are the dear checks, and an equal held receipt has had both.
    const isHeld = held?.hash === hash;
    const isVouched = isHeld && held.signature === coup.signature && key === this.#seenKey;
    const signing = isVouched
      ? []
      : this.#findings.unsigned("receipt", key, message, coup.signature);
    const faults = [...(held?.faults ?? []), ...this.#ownFaults(coup, !isHeld)];
    if (held && !isHeld) faults.push(REWRITTEN);
    this.#count(coup.nonce, [...faults, ...this.#chain.follow(coup, hash), ...(await signing)]);
  }

  close() {
    const { pair, closing, withheld, retired } = this.#pair;
    for (const [nonce, { previous, faults }] of this.#held) {
      // While its seed is secret it has no closing, and so no signed end.
      const isUndone = Boolean(retired && !withheld && nonce >= (closing?.coups ?? 0));
      let before = nonce ? this.#held.get(nonce - 1)?.hash : null;
      if (isUndone && nonce === closing?.coups) before = closing.last;
      if (!withheld && !isUndone) {
        faults.push(DROPPED);
      } else if (before !== undefined && before !== previous) {
        faults.push(BROKEN_CHAIN);
      }
      this.#count(nonce, faults, isUndone);
    }
    if (retired && !this.#pair.server_seed) this.#findings.noteKeptSecret(`pair ${pair}`);
    if (closing && !withheld) this.#findings.add(this.#chain.endFaults(closing), pair);
  }

  /** A pair retired with no coups may have been started since the backup, with any client seed. */
  get #seeds() {
    const { retired, closing, seen } = this.#pair;
    if (!retired || closing?.coups) return this.#pair;
    return { ...this.#pair, client_seed: seen?.client_seed };
  }

  get #seenKey() {
    return this.#header.seen_key ?? this.#header.public_key;
  }

  async #unsignedPromises() {
    const { player, public_key: key } = this.#header;
    const { pair, seen, closing, server_seed, withheld } = this.#pair;
    /** @type {(what: string, by: string, of: NonNullable<Pair["seen"]>) => Promise<Fault[]>} */
    const unsignedCommitment = (what, by, { commitment, commitment_signature }) =>
      this.#findings.unsigned(
        what,
        by,
        commitmentMessage(player, pair, commitment),
        commitment_signature,
      );

    const signer = withheld ? this.#seenKey : key;
    const isUnknown = withheld && !this.#pair.commitment_signature;
    const checks = isUnknown ? [] : [unsignedCommitment("commitment", signer, this.#pair)];
    if (seen) checks.push(unsignedCommitment("commitment seen", this.#seenKey, seen));
    if (closing) {
      const fields = { ...this.#pair, ...closing, server_seed: server_seed ?? "" };
      const message = closingMessage(player, fields);
      checks.push(this.#findings.unsigned("closing", signer, message, closing.signature));
    }
    return (await Promise.all(checks)).flat();
  }

  /**
   * @param {Receipt} receipt
   * @param {boolean} withCards
   * @returns {Generator<Fault>}
   */
  *#ownFaults(receipt, withCards) {
    yield* pairFaults(receipt, this.#seeds);
    const { rules, faults } = this.#rulebook.find(receipt.rules_hash);
    yield* faults;
    if (!rules) return;
    if (withCards && this.#serverSeed) yield* cardFaults(receipt, rules, this.#serverSeed);
    yield* playFaults(receipt, rules);
  }

  /**
   * @param {number} nonce
   * @param {Fault[]} faults
   * @param {boolean} [isUndone]
   */
  #count(nonce, faults, isUndone) {
    this.#findings.add(faults, this.#pair.pair, nonce);
    this.#findings.count(
      faults.length > 0 || this.#seedsAreWrong,
      this.#serverSeed !== null,
      isUndone,
    );
  }
}
