// The player's chips at a shared table: they follow the house, unless they are on their way to it.

import { CHECK_DUE } from "../safer-play/closure.js";
import { Betting, refuse } from "../table/betting.js";
import { totalCents } from "../table/slip.js";
import { keepStaked } from "./bookmark.js";
import { keepFaceDown } from "./face-down.js";
import { Sender } from "./sender.js";
import { placeable, sameStakes } from "./stakes.js";
import { tellRefusal } from "./words.js";

/** @import { Refusal } from "../lib/api.js" */
/** @import { Table } from "../lib/types.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Order } from "./sender.js" */
/** @import { Sitter } from "./sitter.js" */

/** Fires "placed", "accepted", "refused", and "shut-out" for a chip that can't go down now. */
export class Chips extends EventTarget {
  #rules;
  #feed;
  #sitter;
  #sender;
  /** The coup that the chips on the felt are for. */
  #window = "";
  /** Whether the house held bets when the last change was made. */
  #hadBets = false;

  /**
   * @param {Table} table
   * @param {Feed} feed
   * @param {Sitter} sitter
   */
  constructor({ rules, rules_hash }, feed, sitter) {
    super();
    this.#rules = rules;
    this.#feed = feed;
    this.#sitter = sitter;
    this.#sender = new Sender(feed, sitter, rules_hash, (...answer) => this.#answered(...answer));
    const shutOut = () => this.dispatchEvent(new Event("shut-out"));
    this.betting = new Betting(rules, sitter, () => this.#send({ ready: false }), shutOut);
  }

  get isReady() {
    return this.#sender.order?.body.ready ?? this.#feed.you?.ready ?? false;
  }

  get isSending() {
    return Boolean(this.#sender.order?.key);
  }

  /** Take up a slip that an earlier page left unanswered. */
  resume() {
    this.#hadBets = totalCents(this.#sitter.accepted) > 0;
    const order = this.#sender.resume();
    const isForNow = order && this.betting.isOpen && windowOf(order.body) === this.#window;
    if (isForNow) this.betting.adopt(order.body.bets);
  }

  toggleReady() {
    const reason = !this.isReady && this.betting.objection(this.betting.stakes);
    if (reason) refuse(reason);
    else this.#send({ ready: !this.isReady });
  }

  async withdraw() {
    if (!this.betting.isOpen) return;
    this.betting.adopt({});
    this.#send({ ready: false });
    await this.#sender.flush();
  }

  /** @param {boolean} isOpen Whether this player may bet now. */
  lay(isOpen) {
    const { betting, isSending } = this;
    const { table, path, after, leftMs } = this.#feed;
    const { playerId, accepted } = this.#sitter;
    const offered = isOpen ? placeable(this.#rules, betting.stakes) : betting.stakes;
    const isStale = !isSending && !sameStakes(offered, accepted);
    if (isStale || windowOf(table) !== this.#window) betting.adopt(accepted);
    this.#window = windowOf(table);
    if (isOpen && !betting.isOpen) betting.open({ sweep: false });
    if (!isOpen && betting.isOpen) betting.close(betting.stakes);
    if (!playerId) return;
    const isStaked = isSending || totalCents(accepted) > 0;
    keepStaked(playerId, path, isStaked ? after : null);
    const shownInMs = Math.max(0, leftMs) + (this.#rules.shared?.reveal_seconds ?? 0) * 1_000;
    keepFaceDown(playerId, this.#rules.name, isStaked ? table : null, shownInMs);
  }

  /** @param {{ready: boolean}} options */
  #send({ ready }) {
    this.#hadBets = totalCents(this.#sitter.accepted) > 0;
    this.#sender.want(placeable(this.#rules, this.betting.stakes), ready);
    this.dispatchEvent(new Event("placed"));
  }

  /**
   * @param {Order} order
   * @param {Refusal} [refusal]
   */
  #answered(order, refusal) {
    if (!refusal) this.#hadBets = totalCents(order.body.bets) > 0;
    // A reality check explains itself, and being ready too late costs nothing.
    else if (order.key && refusal.code !== CHECK_DUE) refuse(tellRefusal(refusal, this.#hadBets));
    this.dispatchEvent(new Event(refusal ? "refused" : "accepted"));
  }
}

/** @param {{commitment: string | null, place: number | null}} coup */
function windowOf({ commitment, place }) {
  return `${commitment}:${place}`;
}
