// A shared shoe's seeds and cards, whoever bet on them.

import { playCoup } from "./play.js";
import { drawingFaults } from "./receipt.js";
import { sha256 } from "./sha256.js";
import { firstPlace, jointClientSeed } from "./shoe-messages.js";
import { DECK, MAX_COUP_CARDS, shuffle } from "./shuffle.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { Fault } from "./findings.js" */
/** @import { Shoe } from "./shoe-shapes.js" */

/**
 * Every coup of a shuffled shoe, from the burn to the cut card.
 * @param {Rules} rules
 * @param {string[]} order
 */
export function* dealThrough(rules, order) {
  for (let place = firstPlace(order[0]); ; ) {
    const coup = playCoup(rules, order.slice(place, place + MAX_COUP_CARDS));
    if (!coup) return;
    yield { place, coup };
    if (isLast(rules, place)) return;
    place += coup.cards.length;
  }
}

/** @type {(rules: Rules, place: number) => boolean} */
const isLast = ({ decks, shared }, place) => decks * DECK.length - place <= (shared?.cut ?? 0);

export class ShoeCards {
  #shoe;
  #rules;
  /** @type {string[] | null} Only from the seed that was committed to. */
  #order = null;
  /** @type {Map<number, string>} The house's record, by place. */
  #dealt = new Map();
  nextPlace = 0;

  /**
   * @param {Shoe} shoe
   * @param {Rules | null} rules
   */
  constructor(shoe, rules) {
    this.#shoe = shoe;
    this.#rules = rules;
    const { server_seed: serverSeed, client_seed: clientSeed, shown, withheld } = shoe;
    if (rules && serverSeed && clientSeed && sha256(serverSeed) === shoe.commitment) {
      this.#order = shuffle({ serverSeed, clientSeed, nonce: 0 }, rules.decks);
    }
    if (!shown || withheld) return;
    this.nextPlace = firstPlace(shown);
    for (const cards of shoe.dealt) {
      this.#dealt.set(this.nextPlace, cards);
      this.nextPlace += cards.split(" ").length;
    }
  }

  get isRevealed() {
    return this.#order !== null;
  }

  get reachedCutCard() {
    const rules = this.#rules;
    return rules !== null && [...this.#dealt.keys()].some((place) => isLast(rules, place));
  }

  /**
   * Whether a restore can have taken a coup at this place out of the record.
   * @param {number} place
   */
  hasLost(place) {
    const { retired, withheld } = this.#shoe;
    return Boolean(retired) && !withheld && place >= this.nextPlace && !this.reachedCutCard;
  }

  /** @returns {Generator<[place: number, Fault]>} */
  *faults() {
    const { shown, seen, withheld } = this.#shoe;
    /** @type {[number, string][]} */
    const recorded = shown ? [[0, shown], ...this.#dealt] : [];
    const watched = Object.entries({ ...(seen?.shown && { 0: seen.shown }), ...seen?.dealt });
    const unrecorded = watched.filter(([place]) => withheld || this.hasLost(Number(place)));
    for (const [place, cards] of [...recorded, ...unrecorded]) {
      const fault = this.#misdealt(Number(place), cards);
      if (!fault) continue;
      // The coups after one wrong card are seldom right.
      yield [Number(place), fault];
      break;
    }
    yield* this.#dealingFaults();
    const record = new Map(recorded);
    for (const [place, cards] of withheld ? [] : watched) {
      const now = record.get(Number(place));
      if (now === cards || this.hasLost(Number(place))) continue;
      const detail = `The device saw ${cards}, and the house's record has ${now ?? "no such coup"}.`;
      yield [Number(place), [now ? "rewritten_coup" : "dropped_coup", detail]];
    }
  }

  /**
   * @param {{place: number, cards: string[]}} receipt
   * @returns {Generator<Fault>}
   */
  *receiptFaults({ place, cards }) {
    const given = cards.join(" ");
    const fault = this.#misdealt(place, given);
    const dealt = this.#dealt.get(place);
    if (fault) yield fault;
    else if (!this.#shoe.withheld && !this.hasLost(place) && dealt !== given) {
      yield ["wrong_cards", `The shoe dealt ${dealt ?? "no coup"} at this place, not ${given}.`];
    }
  }

  /** @returns {Generator<[number, Fault]>} */
  *#dealingFaults() {
    const rules = this.#rules;
    if (!rules) return;
    let isOver = false;
    for (const [place, text] of this.#dealt) {
      if (isOver) {
        yield [place, ["past_cut_card", "This coup was dealt after the shoe's last."]];
        return;
      }
      const cards = text.split(" ");
      for (const fault of drawingFaults(cards, playCoup(rules, cards))) yield [place, fault];
      isOver = isLast(rules, place);
    }
  }

  /**
   * @param {number} place
   * @param {string} cards
   * @returns {Fault | null}
   */
  #misdealt(place, cards) {
    const due = this.#order?.slice(place, place + cards.split(" ").length).join(" ") ?? cards;
    return due === cards ? null : ["wrong_cards", `The seeds give ${due || "none"}, not ${cards}.`];
  }
}

/**
 * @param {Shoe} shoe
 * @returns {Generator<Fault>}
 */
export function* contributionFaults({ commitment, contributions, client_seed, seen }) {
  if (!client_seed) return;
  if (client_seed !== jointClientSeed(commitment, contributions)) {
    yield ["altered_client_seed", "The client seed does not follow from the contributions."];
  }
  if (seen?.contribution && !contributions.includes(seen.contribution)) {
    yield ["altered_client_seed", "The device's contribution was accepted, and then left out."];
  }
}
