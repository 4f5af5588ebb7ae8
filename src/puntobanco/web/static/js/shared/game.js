// A shared table's round. The server sets the pace, and this follows it.

import { find } from "../lib/dom.js";
import { CHECK_DUE } from "../safer-play/closure.js";
import { Betting, refuse } from "../table/betting.js";
import { Round, showPhase } from "../table/round.js";
import { totalCents } from "../table/slip.js";
import { BRIEFLY, notify } from "../table/voice.js";
import { keepStaked, shoeBefore } from "./bookmark.js";
import { Dealer } from "./dealer.js";
import { Sender } from "./sender.js";
import { placeable, sameStakes } from "./stakes.js";
import { actionFor, callFor, tellRefusal } from "./words.js";

/** @import { Refusal } from "../lib/api.js" */
/** @import { Table } from "../lib/types.js" */
/** @import { RoomCoup } from "../watch/shoe-types.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Order } from "./sender.js" */
/** @import { Sitter } from "./sitter.js" */
/** @import { View } from "./view.js" */
/** @import { Scene } from "./words.js" */

/** A result stays up for this long, even into the next window, unless a chip is placed. */
const RESULT_MS = 3_000;
/** A press this soon after time ran out was meant for the bets, and skips no cards. */
const LATE_PRESS_MS = 1_000;
const SHUT = "Bets are closed until the next coup.";

/** Also fires "seat-wanted", when someone who is watching tries to play. */
export class SharedGame extends Round {
  #feed;
  #sitter;
  #view;
  #sender;
  #dealer;
  /** @type {number | null} When the result on the felt may go, if there is one. */
  #resultUntil = null;
  /** The coup that the chips on the felt are for. */
  #window = "";
  /** Whether the player had yet to say that they were ready. */
  #wasBetting = false;
  #lateUntil = 0;
  #timer = 0;

  /**
   * @param {Table} table
   * @param {Feed} feed
   * @param {Sitter} sitter
   * @param {View} view
   */
  constructor({ rules, rules_hash }, feed, sitter, view) {
    super(rules);
    this.#feed = feed;
    this.#sitter = sitter;
    this.#view = view;
    this.#sender = new Sender(feed, sitter, rules_hash, (...answer) => this.#answered(...answer));
    this.#dealer = new Dealer(this, feed, sitter, () => this.#dealt());
    this.betting = new Betting(
      rules,
      sitter,
      () => this.#send({ ready: false }),
      () => this.#shutOut(),
    );
    this.addEventListener("dealing", () => {
      this.#lateUntil = this.#wasBetting ? performance.now() + LATE_PRESS_MS : 0;
      view.showDeal();
    });
  }

  /** @param {RoomCoup[]} coups Those dealt before this page opened that it should show. */
  start(coups) {
    // Without the roads as they stood before it, a replay's result would be in plain view.
    const before = coups.length === 1 ? shoeBefore(coups[0]) : null;
    if (before) this.#view.showShoe(before);
    this.#dealer.take(coups, before !== null);
    this.#show();
    const order = this.#sender.resume();
    if (order && this.betting.isOpen && windowOf(order.body) === this.#window) {
      this.betting.adopt(order.body.bets);
    }
    this.#feed.follow((dealt) => {
      this.#dealer.take(dealt);
      this.#show();
    });
  }

  async catchUp() {
    await (this.#sitter.playerId ? this.review() : this.#feed.refresh());
  }

  async review() {
    await this.#sitter.review(() => this.#dealer.unshown);
    this.#show();
    this.dispatchEvent(new Event("betting"));
    return true;
  }

  async deal() {
    if (!this.betting.isOpen) return this.#shutOut();
    const { isReady, chips } = this.#scene;
    const reason = !isReady && this.betting.objection(chips);
    if (reason) refuse(reason);
    else this.#send({ ready: !isReady });
  }

  skip() {
    if (performance.now() < this.#lateUntil) notify(SHUT, BRIEFLY);
    else super.skip();
  }

  /** Take back any bets, and give up the seat. */
  async leave() {
    if (this.betting.isOpen) {
      this.betting.adopt({});
      this.#sender.want({}, false);
      await this.#sender.flush();
    }
    await this.#sitter.leave();
  }

  /** @returns {Scene} */
  get #scene() {
    const { table, shoe, you, leftMs } = this.#feed;
    const { isSeated, isStopped, accepted } = this.#sitter;
    const { order } = this.#sender;
    const stage = table.phase === "betting" && leftMs <= 0 ? "closed" : table.phase;
    const isReady = order?.body.ready ?? you?.ready ?? false;
    const slip = { isReady, isSending: Boolean(order?.key), chips: this.betting.stakes, accepted };
    return { stage, table, shoe, seat: you?.seat ?? null, isSeated, isStopped, ...slip };
  }

  /** @param {{ready: boolean}} options */
  #send({ ready }) {
    if (this.#resultUntil !== null) this.#resultUntil = 0;
    this.#sender.want(placeable(this.rules, this.betting.stakes), ready);
    this.#show();
  }

  #shutOut() {
    if (this.#sitter.isStopped) return;
    if (!this.#sitter.isSeated) this.dispatchEvent(new Event("seat-wanted"));
    else notify(SHUT, BRIEFLY);
  }

  /**
   * @param {Order} order
   * @param {Refusal} [refusal]
   */
  #answered(order, refusal) {
    if (refusal) this.review();
    // A reality check explains itself, and being ready too late costs nothing.
    if (refusal && order.key && refusal.code !== CHECK_DUE) {
      const hadBets = totalCents(this.#sitter.accepted) > 0 || this.#dealer.unshown.length > 0;
      refuse(tellRefusal(refusal, hadBets || this.shown !== null));
    }
    this.#show();
  }

  #dealt() {
    this.#resultUntil = performance.now() + RESULT_MS;
    this.#show();
    this.dispatchEvent(new Event("betting"));
  }

  #show() {
    this.#view.showSeats();
    if (this.isDealing) return;
    this.#layChips();
    const scene = this.#scene;
    const { stage, isSeated, isStopped } = scene;
    this.#wasBetting = isSeated && !scene.isReady && scene.table.phase === "betting";
    const lingerMs = (this.#resultUntil ?? 0) - performance.now();
    if (stage !== "revealing" && lingerMs <= 0) this.#resultUntil = null;
    const isClear = this.#resultUntil === null;
    if (isClear && find("#call").textContent !== callFor(scene)) this.wipeResult(callFor(scene));

    const phase = isStopped ? "stopped" : this.betting.isOpen ? "betting" : "waiting";
    const canAct = !isStopped && (this.betting.isOpen || !isSeated);
    showPhase(phase, this.#feed.you?.balance_cents ?? null, actionFor(scene), canAct);
    this.#view.show(scene, isClear);

    clearTimeout(this.#timer);
    const nextMs = Math.min(...[lingerMs, this.#feed.leftMs].filter((ms) => ms > 0));
    if (nextMs < Infinity) this.#timer = setTimeout(() => this.#show(), Math.ceil(nextMs));
  }

  /** Chips that are not on their way to the house are those that it holds. */
  #layChips() {
    const { stage, table, isSeated, isStopped, isSending, chips, accepted } = this.#scene;
    const { playerId } = this.#sitter;
    const isOpen = stage === "betting" && isSeated && !isStopped;
    const isStale =
      !isSending && !sameStakes(isOpen ? placeable(this.rules, chips) : chips, accepted);
    if (isStale || windowOf(table) !== this.#window) this.betting.adopt(accepted);
    this.#window = windowOf(table);
    if (isOpen && !this.betting.isOpen) this.betting.open({ sweep: false });
    if (!isOpen && this.betting.isOpen) this.betting.close(this.betting.stakes);
    const isStaked = isSending || totalCents(accepted) > 0;
    if (playerId) keepStaked(playerId, this.#feed.path, isStaked ? this.#feed.after : null);
  }
}

/** @param {{commitment: string | null, place: number | null}} coup */
function windowOf({ commitment, place }) {
  return `${commitment}:${place}`;
}
