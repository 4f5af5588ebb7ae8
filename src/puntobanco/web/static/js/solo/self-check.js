// Rotating the seeds at quiet moments, so that coups are checked without the player asking.

import { chipsOf } from "../felt/state/chips.js";
import { tell } from "../felt/state/notices.js";
import { totalCents } from "../felt/state/stakes.js";
import { ignoreFailure, insist } from "../lib/api.js";
import { t } from "../lib/words.js";
import { committedTo, typedSeed } from "../watch/journal.js";
import { ordersUnderWay } from "./orders.js";
import { rotated } from "./state.js";

/** @import { ActivePair } from "api" */
/** @import { Store } from "../felt/state/store.js" */
/** @import { Watch } from "../watch/watch.js" */
/** @import { Order } from "./orders.js" */
/** @import { SoloScreen, SoloState } from "./state.js" */

const EVERY_COUPS = 50;
/** A player who has not dealt for this long has paused, or is returning. */
const PAUSE_MS = 2 * 60_000;
/** A page that has just opened leaves this long for a first bet. */
const SETTLE_MS = 3_000;
const RETRY_MS = 30_000;
const ASK = t(
  "Press the shield to check your coups. It will ask before it ends your own client seed.",
);

export class SelfCheck {
  /** @type {Promise<unknown> | null} The rotation that a bet made now must follow. */
  ahead = null;
  #store;
  #watch;
  #isRotating = false;
  #notBefore = performance.now() + SETTLE_MS;
  /** The number of the last pair that was due, which stays so however play goes on. */
  #duePair = 0;
  #askedOfPair = 0;

  /**
   * @param {Store<SoloState, SoloScreen>} store
   * @param {Watch} watch
   */
  constructor(store, watch) {
    this.#store = store;
    this.#watch = watch;
  }

  start() {
    this.#store.follow(() => this.#consider());
  }

  /**
   * What came of the pair that an order named, which the house has refused as over.
   *
   * A house could end a pair to dodge a bet. So a bet follows by itself only if this device
   * rotated, or another played in that pair, as one that checks by itself must have.
   * @param {Order} order
   * @returns {Promise<{pair: ActivePair, mayFollow: boolean} | null>} Null if coups were dealt since.
   */
  async afterRotation({ body }) {
    const [pair, { items }] = await Promise.all([
      this.#watch.activePair(),
      insist("/seeds/revealed?limit=1"),
    ]);
    const [last] = items;
    if (pair.next_nonce || last?.commitment !== body.commitment || last.coups !== body.nonce)
      return null;
    const { pairs, active } = this.#watch.journal;
    const [ended] = committedTo(pairs, body.commitment);
    const isOwn = pairs[active]?.chosenSeed === pair.client_seed;
    return { pair, mayFollow: isOwn || (ended?.receipts ?? 0) < last.coups };
  }

  #consider() {
    const { journal } = this.#watch;
    const { pair, now, isVisible, link } = this.#store.state;
    const entry = journal.pairs[journal.active];
    // A device that has not played in this pair leaves it to the one that has.
    if (!entry?.receipts || entry.seen?.commitment !== pair?.commitment) return;
    const hasPaused = Date.now() - (entry.playedAt ?? 0) >= PAUSE_MS;
    if (entry.coups >= EVERY_COUPS || hasPaused) this.#duePair = entry.number;
    if (this.#duePair !== entry.number || this.#isRotating || now < this.#notBefore) return;
    if (!isVisible || link !== "found" || !this.#isQuiet()) return;
    if (!typedSeed(journal)) this.#rotate();
    else if (this.#askedOfPair !== entry.number) {
      this.#askedOfPair = entry.number;
      this.#store.apply(tell, ASK);
    }
  }

  /** Chips that do not follow a result are a first bet, which nothing may slow. */
  #isQuiet() {
    const { state, screen } = this.#store;
    const isFirstBet = !state.result && totalCents(chipsOf(state)) > 0;
    return screen.phase !== "dealing" && !isFirstBet && !this.#isDealingElsewhere();
  }

  #isDealingElsewhere() {
    const own = this.#store.state.order?.key;
    return ordersUnderWay(this.#watch.journal.player).some(({ key }) => key !== own);
  }

  /** Between coups, a quick player's bet waits for it. A first bet calls it off if it still can. */
  async #rotate() {
    const store = this.#store;
    const isWanted = () => {
      const isClear = this.ahead ? !this.#isDealingElsewhere() : this.#isQuiet();
      if (isClear) this.ahead = rotation;
      return isClear;
    };
    this.#isRotating = true;
    /** @type {Promise<void>} */
    const rotation = this.#watch.reveal({ isWanted }).then(
      (pair) => {
        this.#notBefore = performance.now() + SETTLE_MS;
        if (pair) store.apply(rotated, pair);
      },
      (error) => {
        this.#notBefore = performance.now() + RETRY_MS;
        ignoreFailure(error);
      },
    );
    if (store.state.result) this.ahead = rotation;
    try {
      await rotation;
    } finally {
      this.ahead = null;
      this.#isRotating = false;
    }
  }
}
