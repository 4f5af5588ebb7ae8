// What playing is at any table: it turns presses and the server's answers into events.
// Nothing here or in its two kinds touches the page, so a whole game runs without a browser.

import { connection, ignoreFailure } from "../../lib/api.js";
import { load, onChangeElsewhere, save, THIS_TAB } from "../../lib/storage.js";
import { sleep } from "../../lib/time.js";
import { chipsMoved, spendable } from "./chips.js";
import { onExistingSpots, stakesOf, totalCents } from "./stakes.js";
import { hasFreshResult, noted } from "./state.js";

/** @import { Stakes } from "../../lib/types.js" */
/** @import { Manner } from "../playback.js" */
/** @import { Move } from "./chips.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Dealt, State } from "./state.js" */
/** @import { Store } from "./store.js" */

/** @typedef {(coup: Dealt["coup"], skip: AbortSignal, manner?: Manner) => Promise<void>} TurnCards */

/** Money can move on another device, which tells this one nothing. */
const LOOK_MS = 30_000;
/** How long a chip that the balance can't cover waits for the server's word on it. */
const SECOND_OPINION_MS = 1_000;

/**
 * @template {State} [S=State]
 * @template {Screen} [V=Screen]
 */
export class Game extends EventTarget {
  /** @type {AbortController | null} Aborting it skips the cards that are being turned. */
  dealing = null;
  #isReviewing = false;

  /**
   * @param {Store<S, V>} store
   * @param {TurnCards} turnCards
   */
  constructor(store, turnCards) {
    super();
    this.store = store;
    this.turnCards = turnCards;
  }

  get state() {
    return this.store.state;
  }

  get isDealing() {
    return this.store.screen.phase === "dealing";
  }

  start() {
    const { store } = this;
    for (const link of /** @type {const} */ (["found", "slow", "lost"])) {
      connection.addEventListener(link, () => store.apply(noted, { link }));
    }
    const look = () => this.state.isVisible && this.lookAtBalance().catch(ignoreFailure);
    addEventListener("focus", look);
    setInterval(look, LOOK_MS);
    store.apply(noted, { isVisible: !document.hidden });
    document.addEventListener("visibilitychange", () => {
      store.apply(noted, { isVisible: !document.hidden });
      if (!document.hidden) this.catchUp();
    });
    store.follow(() => this.#reviewIfDue());
    this.#keepChosenChip();
  }

  /**
   * @param {Move} move
   * @returns {Promise<boolean>} Whether the chips moved.
   */
  async move(move) {
    const { chips, moves, isOpen } = this.state;
    const wanted = move(this.state);
    if (isOpen && typeof wanted !== "string" && totalCents(wanted) > spendable(this.state)) {
      await Promise.race([this.lookAtBalance().catch(ignoreFailure), sleep(SECOND_OPINION_MS)]);
      if (this.state.chips !== chips) return false;
    }
    this.store.apply(chipsMoved, move);
    const hasMoved = this.state.moves > moves;
    if (hasMoved) this.afterMove();
    else if (!isOpen) this.shutOut();
    return hasMoved;
  }

  /** The main button, and its keys. */
  press() {
    if (this.store.screen.button.does === "skip") this.skip();
    else this.act();
  }

  skip() {
    if (this.state.maySkip) this.dealing?.abort();
  }

  /**
   * Keep a player's last bets for every tab, and the chips that they have not staked for this one.
   * @param {string} playerId
   * @param {() => {stakes: Stakes, coup?: string}} unstaked
   * @param {(stakes: Stakes, coup?: string) => void} putBack Given what an earlier page left.
   */
  keepBets(playerId, unstaked, putBack) {
    const { store } = this;
    const { id, rules } = this.state.table;
    const [lastName, chipsName] = [`bets.${playerId}.${id}`, `chips.${playerId}.${id}`];
    const recall = () => store.apply(noted, { lastBets: onExistingSpots(rules, load(lastName)) });
    recall();
    onChangeElsewhere(lastName, recall);
    store.onChange(
      () => stakesOf(this.state.result?.yours ?? null),
      (bets) => totalCents(bets) && save(lastName, bets),
    );
    const left = load(chipsName, THIS_TAB);
    if (left) putBack(onExistingSpots(rules, left.stakes), left.coup);
    store.onChange(unstaked, (chips) => save(chipsName, chips, THIS_TAB));
  }

  #keepChosenChip() {
    const { id, rules } = this.state.table;
    const chipCents = load(`chip.${id}`, THIS_TAB);
    if (rules.chips_cents.includes(chipCents)) this.store.apply(noted, { chipCents });
    this.store.onChange(
      () => this.state.chipCents,
      (cents) => save(`chip.${id}`, cents, THIS_TAB),
    );
  }

  /** A result is left in view for a moment before a reality check may cover it. */
  async #reviewIfDue() {
    const { session, now } = this.state;
    const isBusy = this.#isReviewing || this.isDealing || hasFreshResult(this.state);
    if (isBusy || !session || now < session.goodUntil) return;
    this.#isReviewing = true;
    await this.review();
    await sleep(1_000);
    this.#isReviewing = false;
  }

  // Each kind of table has its own of these.

  /** What the main button does when it does not skip. */
  act() {}

  afterMove() {}

  /** The player tried to move chips while they could not. */
  shutOut() {}

  /** Take up whatever happened while the page was not looking. */
  async catchUp() {}

  /** Ask whether a check or a limit has fallen due, or a break has ended. */
  async review() {}

  /** Ask once whether the balance is still what the page thinks. */
  async lookAtBalance() {}
}
