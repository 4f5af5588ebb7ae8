// The request for a solo deal, which this browser's tabs share until its cards have been shown.
//
// An order is saved before it is sent. Any page that finds one asks the server whether it was dealt,
// and never sends it unasked.

import { sameStakes } from "../felt/state/stakes.js";
import { insist } from "../lib/api.js";
import { randomToken } from "../lib/random.js";
import { load, loadAll, onChangeElsewhere, save } from "../lib/storage.js";
import { savedDealName } from "../lib/unshown.js";

/** @import { ActivePair, Coup } from "api" */
/** @import { Stakes, Table } from "../lib/types.js" */

/**
 * @typedef {object} Order
 * @property {string} key
 * @property {{bets: Stakes, commitment: string, nonce: number, rules_hash: string}} body
 * @property {number} [madeAt] On this device's clock.
 * @property {boolean} [isTakenBack] It was not dealt when a page asked, but could be on its way.
 */

/** After this long a press no longer speaks for the player, who is asked again. */
const SENT_FOR_MS = 60_000;

export class Orders {
  #table;
  #name;
  /** False where the browser refuses to store anything. */
  #isShared = true;

  /**
   * @param {Table} table
   * @param {string} playerId
   */
  constructor(table, playerId) {
    this.#table = table;
    this.#name = savedDealName(playerId, table.id);
  }

  /** @returns {Order | null} */
  get saved() {
    const order = load(this.#name);
    return order?.key && order.body?.bets ? order : null;
  }

  /** @returns {Order | null} The saved one, if some page has yet to see it through. */
  get unfinished() {
    return this.saved?.isTakenBack ? null : this.saved;
  }

  /**
   * One that repeats an order that was taken back has its key, so the two can't both be dealt.
   * @param {Stakes} bets
   * @param {ActivePair} pair
   * @returns {Order}
   */
  make(bets, { commitment, next_nonce: nonce }) {
    const body = { bets, commitment, nonce, rules_hash: this.#table.rules_hash };
    const { saved } = this;
    const isRepeat =
      saved && isDue(saved, { commitment, next_nonce: nonce }) && sameOrder(saved.body, body);
    const { key } = isRepeat ? saved : { key: randomToken() };
    const order = { key, body: isRepeat ? saved.body : body, madeAt: Date.now() };
    save(this.#name, order);
    this.#isShared = this.saved?.key === key;
    return order;
  }

  /** @param {Order} order It is not once its press is old, or another tab has seen it through. */
  isWanted(order) {
    return isFresh(order) && (!this.#isShared || this.unfinished?.key === order.key);
  }

  /**
   * @param {Order} order
   * @returns {Promise<Coup>}
   */
  send(order) {
    const { key, body } = order;
    const isWanted = () => this.isWanted(order);
    return insist(`/tables/${this.#table.id}/coups`, { key, body, isWanted });
  }

  /**
   * @param {Order} order
   * @returns {Promise<Coup | null>} Its coup, if it was dealt. Asking stakes nothing.
   */
  async lookUp({ key }) {
    const { items } = await insist(`/coups?${new URLSearchParams({ key })}`);
    return items[0] ?? null;
  }

  /**
   * @param {Order} order
   * @param {Order | null} replacement
   */
  replace(order, replacement) {
    if (this.saved?.key === order.key) save(this.#name, replacement);
  }

  /** @param {() => void} listener Called when another tab has seen an order through. */
  onFinishedElsewhere(listener) {
    onChangeElsewhere(this.#name, () => !this.unfinished && listener());
  }
}

/**
 * @param {string} playerId
 * @returns {Order[]} Those that a tab is seeing through, at any table.
 */
export function ordersUnderWay(playerId) {
  const saved = loadAll(savedDealName(playerId, ""));
  return saved.filter((order) => order && !order.isTakenBack && isFresh(order));
}

/** @param {Order} order */
export function ageMs({ madeAt = 0 }) {
  return Math.abs(Date.now() - madeAt);
}

/** @param {Order} order */
export function isFresh(order) {
  return ageMs(order) < SENT_FOR_MS;
}

/**
 * Whether the server would still deal this order.
 * @param {Order} order
 * @param {Pick<ActivePair, "commitment" | "next_nonce">} pair
 */
export function isDue({ body }, { commitment, next_nonce }) {
  return body.commitment === commitment && body.nonce === next_nonce;
}

/**
 * @param {Order["body"]} one
 * @param {Order["body"]} other
 */
function sameOrder(one, other) {
  return one.rules_hash === other.rules_hash && sameStakes(one.bets, other.bets);
}
