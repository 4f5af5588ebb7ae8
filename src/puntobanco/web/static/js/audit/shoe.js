// What is particular to a shared shoe: one shuffle from the players' contributions, a burn, a cut
// card, and a public record of its coups, whoever bet on them.

import { playCoup } from "./game/play.js";
import { firstPlace, isLastCoup, placed, shoeOrder } from "./game/shoe.js";
import { Lists } from "./lists.js";
import { drawingFaults } from "./payouts.js";
import { contributionFaults, misdealt } from "./seeds.js";
import { sha256 } from "./sha256.js";
import { KINDS } from "./signed.js";

/** @import { Fault, Findings } from "./findings.js" */
/** @import { ShoeRecord } from "./reading/fields.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @import { Series } from "./walk.js" */

/** @implements {Series} */
export class Shoe {
  kind = KINDS.shoe;
  #rules;
  #ruleFaults;
  /** @type {string[] | null} Only from the seed that was committed to. */
  #order = null;
  /** The house's record, by place. */
  #dealt;
  /** The place from which shares that are not in the file may have moved the cards. */
  #knownUntil = Number.POSITIVE_INFINITY;

  /**
   * @param {ShoeRecord} record
   * @param {Rulebook} rulebook
   * @param {any[]} records All of its others, among which are the draws that chose its cards.
   */
  constructor(record, rulebook, records) {
    const { room, shoe, commitment, rules_hash, server_seed, client_seed } = record;
    const { rules, faults } = rulebook.find(rules_hash);
    const { coups, next } = placed(record.withheld ? { shown: null, dealt: [] } : record);
    this.record = record;
    this.name = { room, shoe };
    this.number = shoe;
    this.terms = { commitment, client_seed, rules_hash };
    this.nextPlace = next;
    this.#rules = rules;
    this.#ruleFaults = faults;
    this.#dealt = coups;
    this.lists = new Lists(record, records);
    if (rules && server_seed && client_seed && sha256(server_seed) === commitment) {
      this.#order = shoeOrder(rules, server_seed, client_seed, this.lists.mixes(coups.keys()));
      if (record.withheld || this.hasLost(next)) {
        this.#knownUntil = this.#endOfKnown(next || firstPlace(this.#order[0]), records);
      }
    }
    this.isRevealed = this.#order !== null;
  }

  /** @type {Series["where"]} */
  where(place) {
    return { pair: null, nonce: null, ...this.name, place };
  }

  /** @type {Series["cardFaults"]} */
  cardFaults({ place, cards }) {
    const given = cards.join(" ");
    const faults = this.#misdealt(place, given);
    const due = this.#dealt.get(place);
    if (faults.length || due === given || this.record.withheld || this.hasLost(place))
      return faults;
    return [due ? { key: "wrong_cards.dealt", due, given } : { key: "wrong_cards.undealt", given }];
  }

  /** @param {number} place */
  canDeal(place) {
    return place < this.#knownUntil;
  }

  /** @param {number} place */
  drawFaults(place) {
    return this.lists.faults(place, this.#dealt.get(place), this.#rules);
  }

  /** @type {Series["hasLost"]} */
  hasLost(place) {
    const { retired, withheld } = this.record;
    return Boolean(retired) && !withheld && place >= this.nextPlace && !this.#reachedCutCard;
  }

  /** @type {Series["hashBefore"]} */
  hashBefore({ place, previous }, lastHeld, lastRecorded) {
    const before = lastHeld ?? lastRecorded;
    // Another device may have bet on any coup between two that this one holds.
    const isNext = before && before.place + before.cards.length === place;
    return isNext || previous === null ? (before?.hash ?? null) : undefined;
  }

  /** @returns {Generator<Fault>} Those of its client seed and its rules. */
  *startFaults() {
    const { client_seed, rules_hash, seen } = this.record;
    if (client_seed) yield* contributionFaults(this.record, seen?.contribution);
    yield* this.#ruleFaults;
    if (this.#rules && !this.#rules.shared) yield { key: "swapped_rules.not_shared" };
    if (seen && seen.rules_hash !== rules_hash) yield { key: "swapped_rules.seen" };
  }

  /** @returns {Generator<[place: number, Fault]>} Those of the cards on record or seen. */
  *dealtFaults() {
    const { shown, seen, withheld } = this.record;
    /** @type {Map<number, string>} */
    const recorded = new Map(shown ? [[0, shown], ...this.#dealt] : []);
    /** @type {[number, string][]} */
    const watched = Object.entries({ ...(seen?.shown && { 0: seen.shown }), ...seen?.dealt }).map(
      ([place, cards]) => [Number(place), cards],
    );
    const unrecorded = watched.filter(([place]) => withheld || this.hasLost(place));
    for (const [place, cards] of [...recorded, ...unrecorded]) {
      const [fault] = this.#misdealt(place, cards);
      if (!fault) continue;
      // The coups after one wrong card are seldom right.
      yield [place, fault];
      break;
    }
    yield* this.#drawingFaults();
    for (const [place, due] of withheld ? [] : watched) {
      const given = recorded.get(place);
      if (given === due || this.hasLost(place)) continue;
      if (given) yield [place, { key: "rewritten_coup.seen", due, given }];
      else yield [place, { key: "dropped_coup.seen", due }];
    }
  }

  /** @returns {Generator<Fault>} */
  *closingFaults() {
    const { closing, dealt } = this.record;
    if (closing && closing.dealt !== dealt.length) {
      yield { key: "dropped_coup.dealt", due: closing.dealt, given: dealt.length };
    }
  }

  /** @param {Findings} findings */
  noteLimits(findings) {
    const { withheld, server_seed, closing, dealt, seen, retired } = this.record;
    const series = this.name;
    this.lists.countUnused(findings);
    if (!seen?.contribution) findings.note({ key: "note.no_contribution" });
    if (withheld || retired) return;
    if (!server_seed) {
      if (dealt.length) findings.couldNotCheck({ key: "note.unrevealed", series });
    } else if (closing && !this.#reachedCutCard) {
      findings.note({ key: "note.ended_early", series });
    }
  }

  /**
   * Where the house's record is missing, so are the shares that chose the cards. They can be dealt
   * again only in a shoe with no sign of shares, as far as the device saw it all.
   * @type {(from: number, records: any[]) => number}
   */
  #endOfKnown(from, records) {
    if (this.lists.places.length) return from;
    const held = records.filter(({ record }) => record === "held");
    /** @type {Record<number, string>} */
    const seen = {
      ...Object.fromEntries(held.map(({ place, cards }) => [place, cards.join(" ")])),
      ...this.record.seen?.dealt,
    };
    let place = from;
    while (seen[place]) place += seen[place].split(" ").length;
    return place;
  }

  get #reachedCutCard() {
    const rules = this.#rules;
    return rules !== null && [...this.#dealt.keys()].some((place) => isLastCoup(rules, place));
  }

  /** @returns {Generator<[number, Fault]>} */
  *#drawingFaults() {
    const rules = this.#rules;
    if (!rules) return;
    let isOver = false;
    for (const [place, text] of this.#dealt) {
      if (isOver) return yield [place, { key: "past_cut_card.dealt" }];
      const cards = text.split(" ");
      for (const fault of drawingFaults(cards, playCoup(rules, cards))) yield [place, fault];
      isOver = isLastCoup(rules, place);
    }
  }

  /** @type {(place: number, cards: string) => Fault[]} */
  #misdealt(place, cards) {
    return this.#order && this.canDeal(place) ? misdealt(this.#order, place, cards) : [];
  }
}
