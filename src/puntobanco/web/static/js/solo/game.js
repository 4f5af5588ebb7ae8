// The solo table's round: bets, the deal, the result, and bets again.

import { Betting, refuse } from "../felt/betting.js";
import { announce, notify, showCall, UNTIL_REPLACED } from "../felt/messages.js";
import { Playback } from "../felt/playback.js";
import { CLOSED, MONEY_LIMITS, NEW_RULES, NO_MORE, OPEN, Round, showPhase } from "../felt/round.js";
import { totalCents } from "../felt/stakes.js";
import { Refusal } from "../lib/api.js";
import { t } from "../lib/words.js";
import { CHECK_DUE, whyClosed } from "../safer-play/status.js";

/** @import { Roads } from "api" */
/** @import { Rules } from "../lib/types.js" */
/** @import { Board } from "../felt/page.js" */
/** @import { SavedDeal, SoloPlayer } from "./player.js" */

const PLAYED_ELSEWHERE = t("You have played elsewhere since, so nothing was staked. Deal again.");
/** Refusals that a player needs in other words than a program does. */
const REWORDED = new Map([
  ["stale_nonce", PLAYED_ELSEWHERE],
  ["stale_commitment", PLAYED_ELSEWHERE],
  ["no_seed_pair", t("The operator restored a backup, so nothing was staked.")],
  ["stale_rules", NEW_RULES],
]);

export class SoloGame extends Round {
  #player;
  #board;
  /** Whether something may have happened elsewhere during this deal. */
  #behind = false;
  #newestBeadId = 0;

  /**
   * @param {Rules} rules
   * @param {SoloPlayer} player
   * @param {Board} board
   */
  constructor(rules, player, board) {
    super(rules);
    this.#player = player;
    this.#board = board;
    this.betting = new Betting(rules, player, () => {
      this.wipeResult(OPEN);
      this.#warnOfLimits();
    });
  }

  /** Take up whatever happened while this page was not looking. */
  async catchUp() {
    const roads =
      this.isDealing || this.#player.unfinishedDeal ? null : await this.#player.refresh();
    const deal = this.#player.unfinishedDeal;
    if (this.isDealing) {
      this.#behind = true;
    } else if (deal) {
      await this.#play(deal, { resumed: true });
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
    const isCurrent = (await this.#player.review()) && !this.isDealing;
    if (isCurrent) this.#takeBets({ sweep: false });
    return isCurrent;
  }

  async deal() {
    if (!this.betting.isOpen) return;
    if (this.#player.unfinishedDeal) return this.catchUp();
    const { stakes } = this.betting;
    const reason = totalCents(stakes) ? this.betting.objection(stakes) : t("Place a bet first.");
    if (reason) refuse(reason);
    else await this.#play(this.#player.saveDeal(stakes), { resumed: false });
  }

  /**
   * @param {SavedDeal} deal
   * @param {{resumed: boolean}} options
   */
  async #play(deal, { resumed }) {
    const { signal } = this.#beginDeal(deal);
    this.#behind = resumed;
    let coup;
    try {
      coup = await this.#player.send(deal);
      if (resumed) this.#showRoads(await this.#player.roads(coup.id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.#abandon(deal, error);
    }
    const roads = this.#player.roads(coup.id + 1);
    await new Playback(this.rules, signal).play(coup);

    this.#player.finish(deal, coup);
    this.#takeBets({ sweep: true });
    this.showResult(coup);
    this.#showRoads(await roads);
    if (this.#behind) await this.catchUp();
  }

  /** Periods roll on, so the page's own count is only a reason to ask the server. */
  async #warnOfLimits() {
    const warning = () => this.#player.saferPlay.warning(totalCents(this.betting.stakes));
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

  /** @param {SavedDeal} deal */
  #beginDeal(deal) {
    this.dealing = new AbortController();
    this.betting.close(deal.body.bets);
    this.wipeResult(NO_MORE);
    notify("");
    announce(NO_MORE);
    showPhase("dealing", deal.balanceCents, t("Deal"));
    if (deal.played) this.#player.saferPlay.recall(deal.played);
    this.dispatchEvent(new Event("dealing"));
    return this.dealing;
  }

  /**
   * @param {SavedDeal} deal
   * @param {Refusal} refusal
   */
  async #abandon(deal, refusal) {
    this.#player.finish(deal);
    this.dealing = null;
    showCall(OPEN);
    await this.catchUp();
    // A reality check or a closed table explains itself.
    if (this.#player.saferPlay.stop || refusal.code === CHECK_DUE) return;
    if (MONEY_LIMITS.includes(refusal.code)) notify(refusal.message, UNTIL_REPLACED);
    else refuse(REWORDED.get(refusal.code) ?? refusal.message);
  }

  /** @param {{sweep: boolean}} options */
  #takeBets(options) {
    this.dealing = null;
    const isClosed = whyClosed(this.#player.saferPlay.stop) !== null;
    if (isClosed) this.betting.close({});
    else this.betting.open(options);
    if (!this.shown && !options.sweep) showCall(isClosed ? CLOSED : OPEN);
    showPhase(isClosed ? "stopped" : "betting", this.#player.balanceCents, t("Deal"));
    this.dispatchEvent(new Event("betting"));
  }
}
