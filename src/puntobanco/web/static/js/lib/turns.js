/** Runs tasks one at a time, in the order given. One that fails holds up no other. */
export class Turns {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  take(task) {
    const turn = this.#last.then(task);
    this.#last = turn.catch(() => {});
    // A new promise, so that a failure which the caller ignores still reaches the page.
    return turn.then((result) => result);
  }
}
