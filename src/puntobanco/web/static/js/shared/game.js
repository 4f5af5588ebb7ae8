// A shared table's round. The server sets the pace, and this follows it.

import { find } from "../lib/dom.js";
import { Round, showPhase } from "../table/round.js";
import { BRIEFLY, notify } from "../table/voice.js";
import { shoeBefore } from "./bookmark.js";
import { Chips } from "./chips.js";
import { Dealer } from "./dealer.js";
import { actionFor, callFor } from "./words.js";

/** @import { Table } from "../lib/types.js" */
/** @import { RoomCoup } from "../watch/shoe-types.js" */
/** @import { Feed } from "./feed.js" */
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
  #chips;
  #dealer;
  /** @type {number | null} When the result on the felt may go, if there is one. */
  #resultUntil = null;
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
  constructor(table, feed, sitter, view) {
    super(table.rules);
    this.#feed = feed;
    this.#sitter = sitter;
    this.#view = view;
    this.#dealer = new Dealer(this, feed, sitter, () => this.#dealt());
    this.#chips = new Chips(table, feed, sitter);
    this.betting = this.#chips.betting;
    this.#chips.addEventListener("placed", () => {
      this.#resultUntil &&= performance.now();
      this.#show();
    });
    this.#chips.addEventListener("accepted", () => this.#show());
    this.#chips.addEventListener("refused", () => {
      this.#show();
      this.review();
    });
    this.#chips.addEventListener("shut-out", () => this.#shutOut());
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
    this.#chips.resume();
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
    if (this.betting.isOpen) this.#chips.toggleReady();
    else this.#shutOut();
  }

  get buttonSkips() {
    return this.isDealing && (this.#sitter.isSeated || this.#sitter.isStopped);
  }

  skip() {
    if (performance.now() < this.#lateUntil) notify(SHUT, BRIEFLY);
    else super.skip();
  }

  /** Take back any bets, and give up the seat. */
  async leave() {
    await this.#chips.withdraw();
    await this.#sitter.leave();
  }

  /** @returns {Scene} */
  get #scene() {
    const { table, shoe, you, leftMs } = this.#feed;
    const { isSeated, isStopped, accepted } = this.#sitter;
    const { isReady, isSending } = this.#chips;
    const stage = table.phase === "betting" && leftMs <= 0 ? "closed" : table.phase;
    const slip = { isReady, isSending, chips: this.betting.stakes, accepted };
    return { stage, table, shoe, seat: you?.seat ?? null, isSeated, isStopped, ...slip };
  }

  #shutOut() {
    if (this.#sitter.isStopped) return;
    if (!this.#sitter.isSeated) this.dispatchEvent(new Event("seat-wanted"));
    else notify(SHUT, BRIEFLY);
  }

  #dealt() {
    this.#resultUntil = performance.now() + RESULT_MS;
    this.#show();
    this.dispatchEvent(new Event("betting"));
  }

  #show() {
    this.#view.showSeats();
    if (this.isDealing) return this.#dealer.showButton();
    const { stage, isSeated, isStopped } = this.#scene;
    this.#chips.lay(stage === "betting" && isSeated && !isStopped);
    const scene = this.#scene;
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
}
