// Holds a table's state, applies events to it, and says when the screen may have changed.

import { ageNotices } from "./notices.js";

/** @import { Screen } from "./screen.js" */
/** @import { State } from "./state.js" */

/** Time is an event too: notices lapse, and a shared table counts down. */
const TICK_MS = 200;

/**
 * A fingerprint for a large part that is only ever replaced whole.
 * @param {unknown} part
 */
export const itself = (part) => part;

/**
 * @template {State} [S=State]
 * @template {Screen} [V=Screen]
 */
export class Store {
  /** @type {(() => void)[]} */
  #listeners = [];
  #kind;

  /**
   * @param {S} state
   * @param {{settle(state: S): void, screenOf(state: S): V}} kind `settle` runs after every
   *   event, and makes whatever follows from the rest of the state agree with it.
   */
  constructor(state, kind) {
    this.state = state;
    this.#kind = kind;
    this.screen = kind.screenOf(state);
    setInterval(() => this.apply(() => {}), TICK_MS);
  }

  /**
   * @template {unknown[]} Details
   * @param {(state: S, ...details: Details) => void} event
   * @param {Details} details
   */
  apply(event, ...details) {
    const { state } = this;
    const now = performance.now();
    ageNotices(state, now - state.now);
    state.now = now;
    event(state, ...details);
    this.#kind.settle(state);
    this.screen = this.#kind.screenOf(state);
    for (const listener of this.#listeners) listener();
  }

  /** @param {() => void} listener Called after every event. */
  follow(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Call `listener` now, and whenever a part of the state or the screen has changed.
   * @template T
   * @param {() => T} part Plain data.
   * @param {(part: T) => void} listener
   * @param {(part: T) => unknown} [fingerprint] What must differ for it to count as changed.
   */
  onChange(part, listener, fingerprint = JSON.stringify) {
    /** @type {unknown} */
    let known = Symbol("unseen");
    const look = () => {
      const [before, value] = [known, part()];
      known = fingerprint(value);
      if (known !== before) listener(value);
    };
    this.follow(look);
    look();
  }
}
