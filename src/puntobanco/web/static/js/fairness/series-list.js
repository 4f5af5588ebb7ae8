// A list of the player's seed pairs or shoes, newest first, with what this device made of each.

import { insist } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { isChecked } from "../watch/journal.js";
import { outcomeOf } from "../watch/outcome.js";

/** @import { Entry } from "../watch/journal.js" */
/** @import { Watch } from "../watch/watch.js" */
/** @typedef {{commitment: string, server_seed: string | null, client_seed: string | null}} Seeds */

/**
 * What is particular to the list of one kind of series.
 * @template {Seeds} Item
 * @typedef {object} Kind
 * @property {string} path Of the API's first page.
 * @property {{list: string, card: string, none: string, older: string}} elements Their selectors.
 * @property {(item: Item) => string} title
 * @property {(item: Item) => Entry | undefined} entryOf
 * @property {(item: Item) => boolean} isOver
 * @property {(card: HTMLElement, item: Item) => void} describe Fills in the rest of its card.
 * @property {(item: Item) => Promise<unknown>} check
 * @property {(item: Item) => Promise<unknown> | undefined} [onFetched]
 */

const SHOWN_AT_A_TIME = 5;

/** @template {Seeds} Item */
export class SeriesList {
  /** @type {Item[]} All that have been fetched, which can be more than are shown. */
  items = [];
  #watch;
  #kind;
  /** @type {string | null} */
  #next = null;
  #shown = SHOWN_AT_A_TIME;
  /** @type {[HTMLElement, Item][]} */
  #cards = [];
  #asked = 0;
  #answered = 0;

  /**
   * @param {Watch} watch
   * @param {Kind<Item>} kind
   */
  constructor(watch, kind) {
    this.#watch = watch;
    this.#kind = kind;
    watch.addEventListener("change", () => this.#showOutcomes());
    find(kind.elements.older).addEventListener("click", async () => {
      this.#shown = this.#cards.length + SHOWN_AT_A_TIME;
      if (this.#shown > this.items.length) await this.fetchOlder(insist);
      this.#show();
    });
  }

  get hasOlder() {
    return this.#next !== null;
  }

  async catchUp() {
    const turn = ++this.#asked;
    const { items, next } = await this.#fetch(insist, "");
    if (turn < this.#answered) return;
    this.#answered = turn;
    const isSameTop = items.length && items[0].commitment === this.items[0]?.commitment;
    const older = isSameTop ? this.items.slice(items.length) : [];
    if (!older.length) this.#next = next;
    this.items = [...items, ...older];
    this.#show();
  }

  /** @param {typeof insist} send */
  async fetchOlder(send) {
    const before = this.#next;
    if (!before) return;
    const { items, next } = await this.#fetch(send, `&before=${encodeURIComponent(before)}`);
    if (before !== this.#next) return;
    this.items.push(...items);
    this.#next = items.length ? next : null;
  }

  /** @type {(send: typeof insist, query: string) => Promise<{items: Item[], next: string | null}>} */
  async #fetch(send, query) {
    const page = await send(this.#kind.path + query);
    for (const item of page.items) await this.#kind.onFetched?.(item);
    return page;
  }

  #show() {
    const { list, none, older } = this.#kind.elements;
    this.#cards = this.items.slice(0, this.#shown).map((item) => [this.#card(item), item]);
    find(list).replaceChildren(...this.#cards.map(([card]) => card));
    find(none).hidden = this.items.length > 0;
    find(older).hidden = this.items.length <= this.#shown && !this.#next;
    this.#showOutcomes();
  }

  /** @param {Item} item */
  #card(item) {
    /** @type {HTMLTemplateElement} */
    const template = find(this.#kind.elements.card);
    const card = /** @type {HTMLElement} */ (find("li", template.content).cloneNode(true));
    const title = this.#kind.title(item);
    find("h3", card).textContent = title;
    for (const field of /** @type {const} */ (["server_seed", "commitment", "client_seed"])) {
      const code = find(`[data-field=${field}]`, card);
      code.textContent = item[field];
      if (!item[field]) code.closest("div")?.remove();
    }
    const check = find("button", card);
    check.append(html("span", { class: "visually-hidden" }, ` (${title})`));
    check.addEventListener("click", () => this.#kind.check(item));
    return card;
  }

  #showOutcomes() {
    for (const [card, item] of this.#cards) {
      const entry = this.#kind.entryOf(item);
      const { standing, words } = outcomeOf(this.#watch.journal, entry);
      this.#kind.describe(card, item);
      find(".pair-outcome", card).textContent = words;
      find(".pair-outcome", card).dataset.standing = standing;
      find("button", card).hidden = !this.#kind.isOver(item) || Boolean(entry && isChecked(entry));
    }
  }
}
