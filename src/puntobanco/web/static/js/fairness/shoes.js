// The shared shoes that the player had a part in, and what this device made of each.

import { insist } from "../lib/api.js";
import { coups } from "../lib/counts.js";
import { find, findAll, html } from "../lib/dom.js";
import { isChecked } from "../watch/journal.js";
import { adoptShoe } from "../watch/shoe-asking.js";
import { partIn, shoeId } from "../watch/shoe-journal.js";
import { PARTS, shoeOutcome } from "../watch/shoe-words.js";

/** @import { Shoe } from "../watch/shoe-types.js" */
/** @import { Watch } from "../watch/watch.js" */
/** @typedef {Shoe & {table: string, coups: number, cut: number, cards_left: number}} Listed */

const PAGE = "/shoes?limit=5";

export class Shoes {
  #watch;
  #tableNames;
  #list = find("#shoe-list");
  /** @type {Listed[]} */
  #shoes = [];
  /** @type {string | null} */
  #next = null;

  /**
   * @param {Watch} watch
   * @param {Record<string, string>} tableNames By id.
   */
  constructor(watch, tableNames) {
    this.#watch = watch;
    this.#tableNames = tableNames;
    watch.addEventListener("change", () => this.#showOutcomes());
    find("#older-shoes").addEventListener("click", () => this.#fetchOlder());
  }

  async catchUp() {
    const { items, next } = await insist(PAGE);
    const isSameTop = items.length && items[0].commitment === this.#shoes[0]?.commitment;
    const older = isSameTop ? this.#shoes.slice(items.length) : [];
    if (!older.length) this.#next = next;
    this.#shoes = [...items, ...older];
    await this.#compare(items);
  }

  async #fetchOlder() {
    const before = this.#next;
    const { items, next } = await insist(`${PAGE}&before=${encodeURIComponent(before ?? "")}`);
    if (before !== this.#next) return;
    this.#next = next;
    this.#shoes.push(...items);
    await this.#compare(items);
  }

  /** @param {Listed[]} shoes A verdict is shown only beside seeds that agree with those checked. */
  async #compare(shoes) {
    for (const shoe of shoes) if (this.#noteOf(shoe)) await this.#adopt(shoe);
    this.#list.replaceChildren(...this.#shoes.map((shoe) => this.#item(shoe)));
    find("#no-shoes").hidden = this.#shoes.length > 0;
    find("#older-shoes").hidden = !this.#next;
    this.#showOutcomes();
  }

  /** @param {Listed} shoe */
  #item(shoe) {
    const item = /** @type {HTMLElement} */ (
      find("li", /** @type {HTMLTemplateElement} */ (find("#shoe-card")).content).cloneNode(true)
    );
    const title = `${this.#nameOf(shoe)}, shoe ${shoe.shoe}`;
    find("h3", item).textContent = title;
    find(".pair-tag", item).textContent = stateOf(shoe);
    find(".pair-tag", item).classList.toggle("active", !shoe.over);
    find(".shoe-bets", item).textContent = betsIn(shoe);
    for (const field of /** @type {const} */ (["server_seed", "commitment", "client_seed"])) {
      const code = find(`[data-field=${field}]`, item);
      code.textContent = shoe[field];
      if (!shoe[field]) code.closest("div")?.remove();
    }
    const check = find("button", item);
    check.append(html("span", { class: "visually-hidden" }, ` (${title})`));
    check.addEventListener("click", async () => {
      await this.#adopt(shoe);
      await this.#watch.check();
    });
    return item;
  }

  #showOutcomes() {
    for (const [place, item] of findAll("li", this.#list).entries()) {
      const shoe = this.#shoes[place];
      const note = this.#noteOf(shoe);
      const { standing, words } = shoeOutcome(this.#watch.journal, note);
      find(".pair-outcome", item).textContent = words;
      find(".pair-outcome", item).dataset.standing = standing;
      find(".shoe-part", item).textContent = note?.offered
        ? PARTS[partIn(note, shoe)]
        : "This device contributed nothing to it.";
      find("button", item).hidden = !shoe.over || Boolean(note && isChecked(note));
    }
  }

  /** @param {Listed} shoe */
  #adopt(shoe) {
    return adoptShoe(this.#watch, shoe, this.#nameOf(shoe), { isOwn: true });
  }

  /** @param {Listed} shoe */
  #noteOf(shoe) {
    return this.#watch.journal.shoes[shoeId(shoe)];
  }

  /** @param {Listed} shoe */
  #nameOf({ table, room }) {
    const name = Object.hasOwn(this.#tableNames, table) ? this.#tableNames[table] : table;
    return room === table ? name : `${name} (private)`;
  }
}

/** @param {Listed} shoe */
function stateOf({ over, retired, client_seed, dealt, cards_left, cut }) {
  if (retired) return "Retired";
  if (!over) return client_seed ? "In play" : "Shuffling";
  const leftBeforeLast = cards_left + (dealt.at(-1)?.split(" ").length ?? 0);
  return leftBeforeLast <= cut ? "Dealt out" : "Ended early";
}

/** @param {Listed} shoe */
function betsIn({ coups: betOn, dealt, over }) {
  if (!dealt.length) return "No coup has been dealt.";
  return `You bet on ${betOn} of its ${coups(dealt.length)}${over ? "" : " so far"}.`;
}
