// A shared table's round. The server sets the pace, and this follows it.

import { BRIEFLY, notify } from "../felt/messages.js";
import { Round, showPhase } from "../felt/round.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { SharedBets } from "./bets.js";
import { CoupQueue } from "./coup-queue.js";
import { shoeBefore } from "./resume.js";
import { actionFor, callFor } from "./words.js";

/** @import { RoomCoup } from "api" */
/** @import { Table } from "../lib/types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { SharedPlayer } from "./player.js" */
/** @import { SharedView } from "./view.js" */
/** @import { ViewState } from "./words.js" */

/** A result stays up for this long, even into the next window, unless a chip is placed. */
const RESULT_MS = 3_000;
/** A press this soon after time ran out was meant for the bets, and skips no cards. */
const LATE_PRESS_MS = 1_000;
const BETS_CLOSED = t("Bets are closed until the next coup.");

/** Also fires "seat-wanted", when someone who is watching tries to play. */
export class SharedGame extends Round {
  #live;
  #player;
  #view;
  #bets;
  #coups;
  /** @type {number | null} When the result on the felt may go, if there is one. */
  #resultUntil = null;
  /** Whether the player had yet to say that they were ready. */
  #wasBetting = false;
  #lateUntil = 0;
  #timer = 0;

  /**
   * @param {Table} table
   * @param {LiveTable} live
   * @param {SharedPlayer} player
   * @param {SharedView} view
   */
  constructor(table, live, player, view) {
    super(table.rules);
    this.#live = live;
    this.#player = player;
    this.#view = view;
    this.#coups = new CoupQueue(this, live, player, () => this.#dealt());
    this.#bets = new SharedBets(table, live, player);
    this.betting = this.#bets.betting;
    this.#bets.addEventListener("placed", () => {
      this.#resultUntil &&= performance.now();
      this.#show();
    });
    this.#bets.addEventListener("accepted", () => this.#show());
    this.#bets.addEventListener("refused", () => {
      this.#show();
      this.review();
    });
    this.#bets.addEventListener("shut-out", () => this.#shutOut());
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
    this.#coups.add(coups, before !== null);
    this.#show();
    this.#bets.resume();
    this.#live.follow((dealt) => {
      this.#coups.add(dealt);
      this.#show();
    });
  }

  async catchUp() {
    await (this.#player.playerId ? this.review() : this.#live.refresh());
  }

  async review() {
    await this.#player.review(() => this.#coups.unshown);
    this.#show();
    this.dispatchEvent(new Event("betting"));
    return true;
  }

  async deal() {
    if (this.betting.isOpen) this.#bets.toggleReady();
    else this.#shutOut();
  }

  get buttonSkips() {
    return this.isDealing && (this.#player.isSeated || this.#player.isStopped);
  }

  skip() {
    if (performance.now() < this.#lateUntil) notify(BETS_CLOSED, BRIEFLY);
    else super.skip();
  }

  /** Take back any bets, and give up the seat. */
  async leave() {
    await this.#bets.withdraw();
    await this.#player.leave();
  }

  /** @returns {ViewState} */
  get #state() {
    const { table, shoe, you, leftMs } = this.#live;
    const { isSeated, isStopped, accepted } = this.#player;
    const { isReady, isSending } = this.#bets;
    const stage = table.phase === "betting" && leftMs <= 0 ? "closed" : table.phase;
    const bets = { isReady, isSending, chips: this.betting.stakes, accepted };
    return { stage, table, shoe, seat: you?.seat ?? null, isSeated, isStopped, ...bets };
  }

  #shutOut() {
    if (this.#player.isStopped) return;
    if (!this.#player.isSeated) this.dispatchEvent(new Event("seat-wanted"));
    else notify(BETS_CLOSED, BRIEFLY);
  }

  #dealt() {
    this.#resultUntil = performance.now() + RESULT_MS;
    this.#show();
    this.dispatchEvent(new Event("betting"));
  }

  #show() {
    this.#view.showSeats();
    if (this.isDealing) return this.#coups.showButton();
    const { stage, isSeated, isStopped } = this.#state;
    this.#bets.followTable(stage === "betting" && isSeated && !isStopped);
    const state = this.#state;
    this.#wasBetting = isSeated && !state.isReady && state.table.phase === "betting";
    const lingerMs = (this.#resultUntil ?? 0) - performance.now();
    if (stage !== "revealing" && lingerMs <= 0) this.#resultUntil = null;
    const isClear = this.#resultUntil === null;
    if (isClear && find("#call").textContent !== callFor(state)) this.wipeResult(callFor(state));

    const phase = isStopped ? "stopped" : this.betting.isOpen ? "betting" : "waiting";
    const canAct = !isStopped && (this.betting.isOpen || !isSeated);
    showPhase(phase, this.#live.you?.balance_cents ?? null, actionFor(state), canAct);
    this.#view.show(state, isClear);

    clearTimeout(this.#timer);
    const nextMs = Math.min(...[lingerMs, this.#live.leftMs].filter((ms) => ms > 0));
    if (nextMs < Infinity) this.#timer = setTimeout(() => this.#show(), Math.ceil(nextMs));
  }
}
