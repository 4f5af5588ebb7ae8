// Which cards are out of the shoe, and the way back through each change.

import { parseCards } from "../audit/game/cards.js";
import { cardName } from "../cards/deck.js";
import { t } from "../lib/words.js";

/** @import { Calculator } from "./types.js" */

const DECK_SIZE = 52;
const MAX_UNDOS = 1_000;
const LONGEST_QUOTE = 20;

/** Cards that can't be read or taken. The shoe is as it was. */
export class BadCards extends Error {}

export class Shoe {
  /** @type {string[]} */
  removed = [];
  /** @type {string[][]} */
  #earlier = [];
  #limits;

  /** @param {Calculator} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  get size() {
    return this.#limits.decks * DECK_SIZE - this.removed.length;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {string} card */
  out(card) {
    return this.removed.filter((each) => each === card).length;
  }

  /** @param {string} card */
  left(card) {
    return this.#limits.decks - this.out(card);
  }

  /**
   * Take all of these cards out, or none.
   * @param {string} text As in `As 5h 5h`.
   * @returns {string[]} The cards taken.
   */
  take(text) {
    const cards = this.#read(text);
    for (const card of new Set(cards)) {
      const [wanted, left] = [cards.filter((each) => each === card).length, this.left(card)];
      const values = { card: cardName(card), wanted, left };
      if (!left) throw new BadCards(t("The shoe has no {card} left.", values));
      if (wanted > left) {
        throw new BadCards(t("That takes the {card} {wanted} times, with {left} left.", values));
      }
    }
    const [size, fewest] = [this.size - cards.length, this.#limits.fewestCards];
    if (size < fewest) {
      throw new BadCards(
        t("That leaves {size} of the shoe’s cards, and a coup can need {fewest}.", {
          size,
          fewest,
        }),
      );
    }
    if (cards.length) this.#become([...this.removed, ...cards]);
    return cards;
  }

  /** @param {string} card */
  putBack(card) {
    const place = this.removed.lastIndexOf(card);
    if (place < 0) throw new BadCards(t("No {card} is out of the shoe.", { card: cardName(card) }));
    this.#become(this.removed.filter((_, index) => index !== place));
  }

  reset() {
    if (this.removed.length) this.#become([]);
  }

  undo() {
    this.removed = this.#earlier.pop() ?? this.removed;
  }

  /** @param {string[]} removed */
  #become(removed) {
    this.#earlier = [...this.#earlier, this.removed].slice(-MAX_UNDOS);
    this.removed = removed;
  }

  /** @param {string} text */
  #read(text) {
    const longest = this.#limits.longestText;
    if (text.length > longest) {
      throw new BadCards(t("That is over {longest} characters long.", { longest }));
    }
    const cards = parseCards(text);
    if (cards) return cards;
    const word = text.split(/[\s,]+/).find((each) => !parseCards(each)) ?? text;
    throw new BadCards(
      t("“{text}” is not a card. Write rank then suit, as in As, Td or 9h.", {
        text: word.slice(0, LONGEST_QUOTE),
      }),
    );
  }
}
