// A player's slips and receipts in one shoe. They are few, so they are judged once all are in.

import { BROKEN_CHAIN } from "./chain.js";
import { DROPPED, REWRITTEN } from "./receipt.js";
import { shoeName } from "./shoe-shapes.js";
import { betsStand, newestRevision, settlementFaults } from "./shoe-slips.js";

/** @import { Fault, Findings } from "./findings.js" */
/** @import { ShoeCards } from "./shoe-cards.js" */
/** @import { Shoe, ShoeReceipt, Slip } from "./shoe-shapes.js" */
/** @typedef {ShoeReceipt & {hash: string}} Hashed */
/** @typedef {{slip: Slip[], withdrawal: Slip[], held: Hashed[], coup: Hashed[], faults: Fault[]}} Place */

export class ShoeBets {
  #shoe;
  #cards;
  #findings;
  /** @type {Map<number, Place>} */
  #places = new Map();
  /** @type {Hashed[]} The receipts judged so far. */
  #chain = [];
  /** @type {Hashed[]} Those held past the end of a record that a restore cut short. */
  #undone = [];

  /**
   * @param {Shoe} shoe
   * @param {ShoeCards} cards
   * @param {Findings} findings
   */
  constructor(shoe, cards, findings) {
    this.#shoe = shoe;
    this.#cards = cards;
    this.#findings = findings;
  }

  /**
   * @param {number} at
   * @returns {Place} The records for that place, to be added to.
   */
  at(at) {
    const place = this.#places.get(at) ?? {
      slip: [],
      withdrawal: [],
      held: [],
      coup: [],
      faults: [],
    };
    this.#places.set(at, place);
    return place;
  }

  /** Each place with a receipt or a fault, in order. */
  *judge() {
    for (const [at, place] of [...this.#places].sort(([one], [other]) => one - other)) {
      const faults = [...place.faults, ...this.#betFaults(at, place), ...this.#linkFaults(place)];
      const isUndone = this.#undone.at(-1)?.place === at;
      if (faults.length || place.held.length || place.coup.length) yield { at, faults, isUndone };
    }
  }

  /**
   * @param {number} at
   * @param {Place} place
   * @returns {Generator<Fault>}
   */
  *#betFaults(at, { slip, withdrawal, held, coup }) {
    const { withheld, server_seed } = this.#shoe;
    const name = shoeName(this.#shoe);
    const slips = [...slip, ...withdrawal];
    const receipts = [...coup, ...held];
    for (const receipt of receipts) yield* settlementFaults(receipt, slips);
    if (slip.length && newestRevision([...receipts, ...withdrawal]) > newestRevision(slip)) {
      this.#findings.note(`In ${name}, bets were changed after the device's last slip.`);
    }
    if (receipts.length || withheld || !betsStand(slips) || this.#cards.hasLost(at)) return;
    if (server_seed || at < this.#cards.nextPlace) {
      yield ["dropped_bet", "The house accepted these bets, and its record does not settle them."];
    } else {
      this.#findings.couldNotCheck(`In ${name}, bets still wait for their coup.`);
    }
  }

  /**
   * @param {Place} place
   * @returns {Generator<Fault>}
   */
  *#linkFaults({ held, coup }) {
    const { withheld } = this.#shoe;
    if (coup.length > 1 || held.some(({ hash }) => hash !== held[0].hash)) {
      yield ["repeated_nonce", "Two receipts are for this place."];
    }
    if (held.length && coup.length && held[0].hash !== coup[0].hash) yield REWRITTEN;
    const isUndone = held.length > 0 && !coup.length && this.#cards.hasLost(held[0].place);
    const isOnlyHeld = withheld || isUndone;
    if (held.length && !coup.length && !isOnlyHeld) yield DROPPED;
    const [receipt] = isOnlyHeld ? held : coup;
    if (!receipt) return;
    const before = this.#undone.at(-1) ?? this.#chain.at(-1);
    (isUndone ? this.#undone : this.#chain).push(receipt);
    // Another device may have bet on any coup between two that this one holds.
    const isNext = before && before.place + before.cards.length === receipt.place;
    if (isOnlyHeld && !isNext && receipt.previous !== null) return;
    if (receipt.previous !== (before?.hash ?? null)) yield BROKEN_CHAIN;
  }

  /** @returns {Generator<Fault>} */
  *closingFaults() {
    const { closing, withheld, dealt } = this.#shoe;
    if (!closing || withheld) return;
    const { length } = this.#chain;
    if (closing.dealt !== dealt.length) {
      yield ["dropped_coup", `The closing counts ${closing.dealt} coups, not ${dealt.length}.`];
    }
    if (closing.coups !== length) {
      yield ["dropped_coup", `The closing counts ${closing.coups} receipts, not ${length}.`];
    } else if (closing.last !== (this.#chain.at(-1)?.hash ?? null)) {
      yield ["broken_chain", "The closing does not name the player's last receipt."];
    }
  }
}
