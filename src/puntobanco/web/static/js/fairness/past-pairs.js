// The pairs whose server seeds have been revealed, and what this device made of each.

import { insist, request } from "../lib/api.js";
import { coups } from "../lib/counts.js";
import { find, findAll, html } from "../lib/dom.js";
import { hasFailed, isChecked } from "../watch/journal.js";
import { undoneWords } from "../watch/restore-words.js";
import { verifiedWords } from "../watch/words.js";

/** @import { RevealedPair } from "../lib/types.js" */
/** @import { Pair } from "../watch/journal.js" */
/** @import { Watch } from "../watch/watch.js" */

const SHOWN_AT_A_TIME = 5;
const PAGE = "/seeds/revealed?limit=200";
/** How far back a typed client seed is looked for. */
const MAX_PAIRS_SEARCHED = 5_000;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class PastPairs {
  #watch;
  #list = find("#past-pairs");
  /** @type {RevealedPair[]} */
  #pairs = [];
  /** @type {string | null} */
  #next = null;
  #shown = SHOWN_AT_A_TIME;

  /** @param {Watch} watch */
  constructor(watch) {
    this.#watch = watch;
    watch.addEventListener("change", () => this.#showOutcomes());
    find("#older-pairs").addEventListener("click", async () => {
      this.#shown += SHOWN_AT_A_TIME;
      if (this.#shown > this.#pairs.length) await this.#fetchOlder(insist);
      this.#show();
    });
  }

  get clientSeeds() {
    return this.#pairs.map((pair) => pair.client_seed);
  }

  async catchUp() {
    const page = await insist(PAGE);
    if (page.items[0]?.pair > (this.#pairs[0]?.pair ?? 0)) {
      this.#pairs = page.items;
      this.#next = page.next;
    }
    this.#show();
  }

  async fetchAll() {
    while (this.#next && this.#pairs.length < MAX_PAIRS_SEARCHED) await this.#fetchOlder(request);
  }

  /** @param {Pair} pair */
  outcome(pair) {
    const { verdict } = pair;
    if (hasFailed(this.#watch.journal, pair)) return "Failed a check";
    if (verdict?.obstacle) return `The house ${verdict.obstacle}`;
    if (!verdict || !isChecked(pair)) return "Not checked yet";
    const words = pair.coups
      ? verifiedWords({ ...pair, ...verdict })
      : "Seed verified on this device";
    return undoneWords(verdict) ?? words;
  }

  /** @param {typeof request} send */
  async #fetchOlder(send) {
    const before = this.#next;
    if (!before) return;
    const page = await send(`${PAGE}&before=${encodeURIComponent(before)}`);
    if (before !== this.#next) return;
    this.#pairs.push(...page.items);
    this.#next = page.items.length ? page.next : null;
  }

  #show() {
    this.#list.replaceChildren(
      ...this.#pairs.slice(0, this.#shown).map((pair) => this.#item(pair)),
    );
    find("#no-past-pairs").hidden = this.#pairs.length > 0;
    find("#older-pairs").hidden = this.#pairs.length <= this.#shown && !this.#next;
    this.#showOutcomes();
  }

  /** @param {RevealedPair} pair */
  #item(pair) {
    const item = /** @type {HTMLElement} */ (
      find("li", /** @type {HTMLTemplateElement} */ (find("#past-pair")).content).cloneNode(true)
    );
    const when = WHEN.format(new Date(pair.revealed_at));
    item.dataset.pair = String(pair.pair);
    find("h3", item).textContent = `Pair ${pair.pair}`;
    find(".pair-summary", item).textContent = `${coups(pair.coups)} · revealed ${when}`;
    for (const field of /** @type {const} */ (["server_seed", "commitment", "client_seed"])) {
      find(`[data-field=${field}]`, item).textContent = pair[field];
    }
    const check = find("button", item);
    check.append(html("span", { class: "visually-hidden" }, ` (pair ${pair.pair})`));
    check.addEventListener("click", () => this.#watch.check(pair.pair));
    return item;
  }

  #showOutcomes() {
    const { journal } = this.#watch;
    for (const item of findAll("li", this.#list)) {
      const pair = journal.pairs[Number(item.dataset.pair)];
      const isDone = Boolean(pair && isChecked(pair));
      const outcome = find(".pair-outcome", item);
      outcome.textContent = pair ? this.outcome(pair) : "Not checked on this device";
      outcome.dataset.standing = isDone ? "verified" : "unchecked";
      if (pair?.verdict?.restore) outcome.dataset.standing = "doubt";
      if (pair && hasFailed(journal, pair)) outcome.dataset.standing = "alarm";
      find("button", item).hidden = isDone;
    }
  }
}
