// The solo table's round: bets, the deal, the result, and bets again.

import { Refusal } from "../lib/api.js";
import { CHECK_DUE, closure } from "../safer-play/closure.js";
import { Betting, refuse } from "./betting.js";
import { Playback } from "./playback.js";
import { CLOSED, MONEY_LIMITS, NEW_RULES, NO_MORE, OPEN, Round, showPhase } from "./round.js";
import { totalCents } from "./slip.js";
import { announce, call, notify, UNTIL_REPLACED } from "./voice.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { Roads } from "../roads/types.js" */
/** @import { Board } from "./page.js" */
/** @import { Order, Seat } from "./seat.js" */
/** @typedef {Round & Pick<SoloGame, "betting" | "catchUp" | "review" | "deal">} Game Of any table. */

const PLAYED_ELSEWHERE = "You have played elsewhere since, so nothing was staked. Deal again.";
/** Refusals that a player needs in other words than a program does. */
const REWORDED = new Map([
  ["stale_nonce", PLAYED_ELSEWHERE],
  ["stale_commitment", PLAYED_ELSEWHERE],
  ["no_seed_pair", "The operator restored a backup, so nothing was staked."],
  ["stale_rules", NEW_RULES],
]);

export class SoloGame extends Round {
  #seat;
  #board;
  /** Whether something may have happened elsewhere during this deal. */
  #behind = false;
  #newestBeadId = 0;

  /**
   * @param {Rules} rules
   * @param {Seat} seat
   * @param {Board} board
   */
  constructor(rules, seat, board) {
    super(rules);
    this.#seat = seat;
    this.#board = board;
    this.betting = new Betting(rules, seat, () => {
      this.wipeResult(OPEN);
      this.#warnOfLimits();
    });
  }

  /** Take up whatever happened while this page was not looking. */
  async catchUp() {
    const roads = this.isDealing || this.#seat.unfinished ? null : await this.#seat.refresh();
    const order = this.#seat.unfinished;
    if (this.isDealing) {
      this.#behind = true;
    } else if (order) {
      await this.#play(order, { resumed: true });
    } else if (roads) {
      this.#newestBeadId = 0; // these are current, even if a restore has shortened them
      this.#showRoads(roads);
      this.#takeBets({ sweep: false });
    }
  }

  /**
   * Ask whether a check or a limit has fallen due, or a break has ended.
   * @returns {Promise<boolean>} False if a deal overtook the answer.
   */
  async review() {
    const isCurrent = (await this.#seat.review()) && !this.isDealing;
    if (isCurrent) this.#takeBets({ sweep: false });
    return isCurrent;
  }

  async deal() {
    if (!this.betting.isOpen) return;
    if (this.#seat.unfinished) return this.catchUp();
    const { stakes } = this.betting;
    const reason = totalCents(stakes) ? this.betting.objection(stakes) : "Place a bet first.";
    if (reason) refuse(reason);
    else await this.#play(this.#seat.order(stakes), { resumed: false });
  }

  /**
   * @param {Order} order
   * @param {{resumed: boolean}} options
   */
  async #play(order, { resumed }) {
    const { signal } = this.#beginDeal(order);
    this.#behind = resumed;
    let coup;
    try {
      coup = await this.#seat.send(order);
      if (resumed) this.#showRoads(await this.#seat.roads(coup.id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.#abandon(order, error);
    }
    const roads = this.#seat.roads(coup.id + 1);
    await new Playback(this.rules, signal).play(coup);

    this.#seat.finish(order, coup);
    this.#takeBets({ sweep: true });
    this.showResult(coup);
    this.#showRoads(await roads);
    if (this.#behind) await this.catchUp();
  }

  /** Periods roll on, so the page's own count is only a reason to ask the server. */
  async #warnOfLimits() {
    const warning = () => this.#seat.standing.warning(totalCents(this.betting.stakes));
    if (!warning()) return;
    const words = (await this.review()) && warning();
    if (words) notify(words);
  }

  /** @param {Roads} roads Bets don't wait for these, so they can arrive out of turn. */
  #showRoads(roads) {
    const newestId = roads.bead_plate.at(-1)?.coup_id ?? 0;
    if (newestId < this.#newestBeadId) return;
    this.#newestBeadId = newestId;
    this.#board.show(roads);
  }

  /** @param {Order} order */
  #beginDeal(order) {
    this.dealing = new AbortController();
    this.betting.close(order.body.bets);
    this.wipeResult(NO_MORE);
    notify("");
    announce(NO_MORE);
    showPhase("dealing", order.balanceCents, "Deal");
    if (order.played) this.#seat.standing.recall(order.played);
    this.dispatchEvent(new Event("dealing"));
    return this.dealing;
  }

  /**
   * @param {Order} order
   * @param {Refusal} refusal
   */
  async #abandon(order, refusal) {
    this.#seat.finish(order);
    this.dealing = null;
    call(OPEN);
    await this.catchUp();
    // A reality check or a closed table explains itself.
    if (this.#seat.standing.stop || refusal.code === CHECK_DUE) return;
    if (MONEY_LIMITS.includes(refusal.code)) notify(refusal.message, UNTIL_REPLACED);
    else refuse(REWORDED.get(refusal.code) ?? refusal.message);
  }

  /** @param {{sweep: boolean}} options */
  #takeBets(options) {
    this.dealing = null;
    const isClosed = closure(this.#seat.standing.stop) !== null;
    if (isClosed) this.betting.close({});
    else this.betting.open(options);
    if (!this.shown && !options.sweep) call(isClosed ? CLOSED : OPEN);
    showPhase(isClosed ? "stopped" : "betting", this.#seat.balanceCents, "Deal");
    this.dispatchEvent(new Event("betting"));
  }
}
