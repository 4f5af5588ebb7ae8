// Getting the chips on the felt to the house.
//
// A request holds the whole slip and names its coup, so a late one can't land on the next. It is
// saved with its key as the chips go down, and after a reload the very same request is sent.

import { insist, insistAtPace, Refusal } from "../lib/api.js";
import { randomToken } from "../lib/random.js";
import { load, save } from "../lib/storage.js";
import { sameStakes } from "./stakes.js";

/** @import { Stakes } from "../lib/types.js" */
/** @import { AskedBets } from "../watch/shoe-types.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Sitter } from "./sitter.js" */
/** @typedef {{key: string | null, body: AskedBets & {ready: boolean}}} Order No key: no new bets. */

const DEBOUNCE_MS = 250;
/** This near the close, nothing waits. */
const HURRY_MS = 2_000;

export class Sender {
  /** @type {Order | null} The newest that has no answer yet. */
  order = null;
  #timer = 0;
  #feed;
  #sitter;
  #rulesHash;
  #onAnswer;

  /**
   * @param {Feed} feed
   * @param {Sitter} sitter
   * @param {string} rulesHash
   * @param {(order: Order, refusal?: Refusal) => void} onAnswer
   */
  constructor(feed, sitter, rulesHash, onAnswer) {
    this.#feed = feed;
    this.#sitter = sitter;
    this.#rulesHash = rulesHash;
    this.#onAnswer = onAnswer;
  }

  get #name() {
    return `slip.${this.#sitter.playerId}.${this.#feed.path}`;
  }

  /**
   * @param {Stakes} bets
   * @param {boolean} ready
   */
  want(bets, ready) {
    const { commitment, place } = this.#feed.table;
    if (commitment === null || place === null) return;
    const isNew = this.order?.key || !sameStakes(bets, this.#sitter.accepted);
    const body = { commitment, place, bets, rules_hash: this.#rulesHash, ready };
    this.order = { key: isNew ? randomToken() : null, body };
    if (isNew) save(this.#name, this.order);
    clearTimeout(this.#timer);
    if (ready || this.#feed.leftMs < HURRY_MS) this.flush();
    else this.#timer = setTimeout(() => this.flush(), DEBOUNCE_MS);
  }

  /** @returns {Order | null} One that an earlier page left unanswered, which is now on its way. */
  resume() {
    const saved = load(this.#name);
    if (!saved?.key || !saved.body?.bets) return null;
    this.order = saved;
    this.flush();
    return saved;
  }

  flush() {
    return this.#feed.inTurn(async () => {
      const { order } = this;
      if (!order) return;
      let refusal;
      try {
        await (order.key ? this.#sendSlip(order.key, order.body) : this.#sendReady(order.body));
      } catch (error) {
        if (!(error instanceof Refusal) || error.status === 401) throw error;
        refusal = error;
      }
      if (load(this.#name)?.key === order.key) save(this.#name, null);
      if (this.order === order) this.order = null;
      this.#onAnswer(order, refusal);
    });
  }

  /**
   * @param {string} key
   * @param {Order["body"]} body
   */
  async #sendSlip(key, body) {
    const feed = this.#feed;
    const { slip, you } = await insistAtPace(`${feed.path}/bets`, { method: "PUT", key, body });
    const { ready: _, ...asked } = body;
    await this.#sitter.shoes?.keepSlip(asked, slip);
    // A repeated request can be answered after the coup, with a balance that gives it away.
    if (you.slip?.signature === slip.signature) feed.you = you;
    else feed.refresh();
  }

  /** @param {Order["body"]} body */
  async #sendReady({ commitment, place, ready }) {
    const feed = this.#feed;
    await insist(`${feed.path}/ready`, { method: "PUT", body: { commitment, place, ready } });
    feed.you &&= { ...feed.you, ready };
  }
}
