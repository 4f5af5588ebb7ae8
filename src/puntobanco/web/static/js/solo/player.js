// A player at a solo table: their balance and seed pair, and the request for a deal.
//
// A deal is saved before it is sent and forgotten once its cards are shown. In between, a reload
// or another tab sends the very same request, and so gets the very same coup.

import { onExistingSpots } from "../felt/stakes.js";
import { insist, insistAtPace } from "../lib/api.js";
import { randomToken } from "../lib/random.js";
import { load, onChangeElsewhere, save } from "../lib/storage.js";
import { savedDealName } from "../lib/unshown.js";
import { SaferPlayStatus } from "../safer-play/status.js";

/** @import { ActivePair, Coup, Roads } from "api" */
/** @import { Stakes, Table } from "../lib/types.js" */
/** @import { Watch } from "../watch/watch.js" */
/** @import { Played } from "../safer-play/status.js" */

/**
 * @typedef {object} SavedDeal
 * @property {string} key
 * @property {{bets: Stakes, commitment: string, nonce: number, rules_hash: string}} body
 * @property {number} balanceCents The balance to show until the cards are.
 * @property {Played} [played] And the session.
 */

export class SoloPlayer {
  balanceCents = 0;
  saferPlay = new SaferPlayStatus();
  /** @type {ActivePair} */
  #pair = { commitment: "", client_seed: "", next_nonce: 0 };
  #table;
  #watch;
  #savedDealName;
  #lastBetsName;
  /** Counts deals and refreshes, as each outdates any refresh still on its way. */
  #turn = 0;

  /**
   * @param {Table} table
   * @param {Watch} watch
   */
  constructor(table, watch) {
    const playerId = watch.journal.player;
    this.#table = table;
    this.#watch = watch;
    this.#savedDealName = savedDealName(playerId, table.id);
    this.#lastBetsName = `bets.${playerId}.${table.id}`;
  }

  /** @returns {SavedDeal | null} A deal, from any tab, whose cards have not been shown yet. */
  get unfinishedDeal() {
    const deal = load(this.#savedDealName);
    return deal?.key && deal.body?.bets ? deal : null;
  }

  /** @returns {Stakes} The last coup's bets. */
  get lastBets() {
    return onExistingSpots(this.#table.rules, load(this.#lastBetsName));
  }

  /**
   * Catch up with the server.
   * @returns {Promise<Roads | null>} The roads, or null if the answers are already out of date or
   *   could give away a deal that has begun meanwhile.
   */
  async refresh() {
    const turn = ++this.#turn;
    const [me, overview, pair, roads] = await Promise.all([
      insist("/me"),
      insist("/safer-play"),
      this.#watch.activePair(),
      this.roads(),
    ]);
    // The seeds may have been rotated elsewhere. Play does not wait for that check.
    this.#watch.check();
    if (turn !== this.#turn || this.unfinishedDeal) return null;
    this.balanceCents = me.balance_cents;
    this.saferPlay.adopt(overview);
    this.#pair = pair;
    return roads;
  }

  /**
   * Catch up with the player's session and limits alone.
   * @returns {Promise<boolean>} False if the answer was dropped, for the same reasons.
   */
  async review() {
    const turn = this.#turn;
    const overview = await insist("/safer-play");
    if (turn !== this.#turn || this.unfinishedDeal) return false;
    this.saferPlay.adopt(overview);
    return true;
  }

  /**
   * @param {number} [before] A coup's id.
   * @returns {Promise<Roads>}
   */
  roads(before) {
    return insist(`/tables/${this.#table.id}/roads${before ? `?before=${before}` : ""}`);
  }

  /**
   * @param {Stakes} bets
   * @returns {SavedDeal}
   */
  saveDeal(bets) {
    const { commitment, next_nonce: nonce } = this.#pair;
    const body = { bets, commitment, nonce, rules_hash: this.#table.rules_hash };
    const { played } = this.saferPlay;
    const deal = { key: randomToken(), body, balanceCents: this.balanceCents, played };
    save(this.#savedDealName, deal);
    return deal;
  }

  /**
   * @param {SavedDeal} deal
   * @returns {Promise<Coup>} Once its receipt is kept.
   */
  async send({ key, body, balanceCents }) {
    this.#turn += 1;
    this.balanceCents = balanceCents;
    const coup = await insistAtPace(`/tables/${this.#table.id}/coups`, { key, body });
    await this.#watch.keep(body, coup, this.#table);
    return coup;
  }

  /**
   * @param {SavedDeal} deal
   * @param {Coup} [coup] Missing if the deal was refused.
   */
  finish(deal, coup) {
    if (coup) {
      const { commitment, client_seed, nonce } = coup;
      this.#pair = { commitment, client_seed, next_nonce: nonce + 1 };
      this.balanceCents = coup.balance_cents;
      this.saferPlay.add(coup);
      save(this.#lastBetsName, deal.body.bets);
    }
    if (this.unfinishedDeal?.key === deal.key) save(this.#savedDealName, null);
  }

  /** @param {() => void} listener Called when another tab has shown a coup. */
  onFinishedElsewhere(listener) {
    onChangeElsewhere(this.#savedDealName, () => !this.unfinishedDeal && listener());
  }
}
