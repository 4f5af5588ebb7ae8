// The audit of one shared shoe: what the house promised and dealt, and each of its records.

import { messageHash } from "./messages.js";
import { pairFaults, playFaults, seedFaults } from "./receipt.js";
import { ShoeBets } from "./shoe-bets.js";
import { contributionFaults, ShoeCards } from "./shoe-cards.js";
import {
  shoeClosingMessage,
  shoeMessage,
  shoeReceiptMessage,
  slipMessage,
} from "./shoe-messages.js";
import { shoeName } from "./shoe-shapes.js";
import { slipFaults } from "./shoe-slips.js";

/** @import { Fault, Findings } from "./findings.js" */
/** @import { Header } from "./records.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @import { Shoe, ShoeReceipt, Slip } from "./shoe-shapes.js" */

export class ShoeAudit {
  #shoe;
  #header;
  #rulebook;
  #findings;
  #cards;
  #isSpoilt = false;
  #bets;

  /**
   * @param {Shoe} shoe
   * @param {Header} header
   * @param {Rulebook} rulebook
   * @param {Findings} findings
   */
  constructor(shoe, header, rulebook, findings) {
    this.#shoe = shoe;
    this.#header = header;
    this.#rulebook = rulebook;
    this.#findings = findings;
    this.#cards = new ShoeCards(shoe, rulebook.find(shoe.rules_hash).rules);
    this.#bets = new ShoeBets(shoe, this.#cards, findings);
  }

  /** @param {Fault[]} reuse Whether an earlier pair or shoe had its server seed. */
  async open(reuse) {
    const shoe = this.#shoe;
    const faults = [
      ...seedFaults(shoe, "shoe"),
      ...contributionFaults(shoe),
      ...this.#ruleFaults(),
      ...reuse,
    ];
    const ofCards = [...this.#cards.faults()];
    this.#isSpoilt = faults.length + ofCards.length > 0;
    this.#report([...faults, ...(await this.#unsignedPromises())]);
    for (const [place, fault] of ofCards) this.#report([fault], place);
  }

  /** @param {any} record A `slip`, `withdrawal`, `held` or `coup`. */
  async take(record) {
    const { player, public_key: key } = this.#header;
    /** @type {"slip" | "withdrawal" | "held" | "coup"} */
    const kind = record.record;
    const place = this.#bets.at(record.place);
    const signer = kind === "slip" || kind === "held" ? this.#seenKey : key;
    if (kind === "slip" || kind === "withdrawal") {
      const { commitment, client_seed, rules_hash } = this.#shoe;
      const terms = { commitment, client_seed, rules_hash, bets: {}, asked: undefined };
      const slip = kind === "slip" ? record : { ...record, ...terms };
      const signing = await this.#findings.unsigned(
        kind,
        signer,
        slipMessage(player, slip),
        slip.signature,
      );
      place[kind].push(slip);
      place.faults.push(...signing, ...this.#termFaults(slip), ...slipFaults(slip));
      return;
    }
    const message = shoeReceiptMessage(player, record);
    const unsigned = kind === "held" ? { table: undefined, winner: undefined } : {};
    const receipt = { ...record, ...unsigned, hash: messageHash(message) };
    const { rules, faults } = this.#rulebook.find(receipt.rules_hash);
    place[kind].push(receipt);
    place.faults.push(
      ...(await this.#findings.unsigned("receipt", signer, message, receipt.signature)),
      ...faults,
      ...this.#termFaults(receipt),
      ...this.#cards.receiptFaults(receipt),
      ...(rules ? playFaults(receipt, rules) : []),
    );
  }

  close() {
    for (const { at, faults, isUndone } of this.#bets.judge()) {
      this.#report(faults, at);
      this.#findings.count(faults.length > 0 || this.#isSpoilt, this.#cards.isRevealed, isUndone);
    }
    this.#report([...this.#bets.closingFaults()]);
    this.#noteLimits();
  }

  get #seenKey() {
    return this.#header.seen_key ?? this.#header.public_key;
  }

  /** @returns {Generator<Fault>} */
  *#ruleFaults() {
    const { rules_hash, seen } = this.#shoe;
    const { rules, faults } = this.#rulebook.find(rules_hash);
    yield* faults;
    if (rules && !rules.shared) yield ["swapped_rules", "The rules are not a shared table's."];
    if (seen && seen.rules_hash !== rules_hash) {
      yield ["swapped_rules", "The shoe's rules are not those that the device saw."];
    }
  }

  /**
   * @param {Slip | ShoeReceipt} record
   * @returns {Generator<Fault>}
   */
  *#termFaults(record) {
    yield* pairFaults(record, this.#shoe, "shoe");
    if (record.rules_hash !== this.#shoe.rules_hash) {
      yield ["swapped_rules", "The bets were taken under other rules than their shoe's."];
    }
  }

  #noteLimits() {
    const { withheld, server_seed, closing, dealt, seen, retired } = this.#shoe;
    const findings = this.#findings;
    const name = shoeName(this.#shoe);
    if (!seen?.contribution) {
      findings.note("Not every shoe is known to have a contribution of yours in its client seed.");
    }
    if (withheld) {
      findings.noteWithheld(name, this.#shoe.shoe);
    } else if (!server_seed && retired) {
      findings.noteKeptSecret(name);
    } else if (!server_seed) {
      if (dealt.length) findings.couldNotCheck(`The seed of ${name} is not revealed yet.`);
    } else if (!closing) {
      findings.couldNotCheck(`There is no closing of ${name}, so coups may be missing.`);
    } else if (!this.#cards.reachedCutCard && !retired) {
      findings.note(`The house ended ${name} before its cut card, as it does an idle one.`);
    }
  }

  async #unsignedPromises() {
    const shoe = this.#shoe;
    const { seen, closing, withheld, commitment_signature: signature } = shoe;
    const signer = withheld ? this.#seenKey : this.#header.public_key;
    const checks = [];
    if (signature || !withheld) {
      checks.push(
        this.#findings.unsigned("commitment", signer, shoeMessage(shoe), signature ?? ""),
      );
    }
    if (seen) {
      const message = shoeMessage({ ...seen, room: shoe.room, shoe: shoe.shoe });
      checks.push(
        this.#findings.unsigned(
          "commitment seen",
          this.#seenKey,
          message,
          seen.commitment_signature,
        ),
      );
    }
    if (closing) {
      const seeds = { server_seed: shoe.server_seed ?? "", client_seed: shoe.client_seed ?? "" };
      const fields = { ...closing, ...seeds, commitment: shoe.commitment };
      const message = shoeClosingMessage(this.#header.player, fields);
      checks.push(this.#findings.unsigned("closing", signer, message, closing.signature));
    }
    return (await Promise.all(checks)).flat();
  }

  /**
   * @param {Fault[]} faults
   * @param {number | null} [place]
   */
  #report(faults, place = null) {
    const { room, shoe } = this.#shoe;
    this.#findings.addInShoe(faults, { room, shoe, place });
  }
}
