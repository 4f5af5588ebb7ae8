// Whether each well-formed record of a file can stand where it does.

import { MAX_SHOE_RECORDS, shoeName } from "./shoe-shapes.js";

export class Order {
  /** @type {any} The latest pair or shoe. */
  #head = null;
  #recordsOfShoe = 0;
  /** @type {Set<string>} */
  #shoes = new Set();

  /**
   * @param {any} record The next.
   * @returns {string | null}
   */
  faultOf(record) {
    const kind = record.record;
    const head = this.#head;
    if (kind === "pair" || kind === "shoe") this.#head = record;
    if (kind === "pair" && head && record.pair <= head.pair) {
      return `pair ${record.pair} can't follow pair ${head.pair}.`;
    }
    if (kind === "shoe") {
      const name = shoeName(record);
      if (this.#shoes.has(name)) return `${name} is given twice.`;
      this.#shoes.add(name);
      this.#recordsOfShoe = 0;
    } else if (head?.record === "shoe" && kind !== "end") {
      if (++this.#recordsOfShoe > MAX_SHOE_RECORDS) return "a shoe can have 2,000 records at most.";
    }
    const isTheHouses = kind === "coup" || kind === "withdrawal";
    return isTheHouses && head?.withheld ? `a withheld ${head.record} can't have ${kind}s.` : null;
  }
}
