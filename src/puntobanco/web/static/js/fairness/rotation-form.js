// Choosing the next client seed.

import { Refusal, Unreachable } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { randomToken } from "../lib/random.js";

/** @import { Seeds } from "../lib/types.js" */
/** @import { Watch } from "../watch/watch.js" */
/** @import { PastPairs } from "./past-pairs.js" */

export class RotationForm {
  #watch;
  #past;
  /** @type {HTMLInputElement} */
  #input = find("#client-seed");
  #warning = find("#reuse-warning");
  #random = "";
  #nextCommitment = "";
  #isBusy = false;

  /**
   * @param {Watch} watch
   * @param {PastPairs} past
   */
  constructor(watch, past) {
    this.#watch = watch;
    this.#past = past;
    this.#input.addEventListener("input", () => this.#warnOfReuse());
    find("#new-seed").addEventListener("click", () => this.#offerRandom());
    find("#rotation").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#isBusy) this.#submit();
    });
  }

  /** @param {Seeds} seeds A seed is offered only once the commitment that it will join is here. */
  offerSeedFor({ next_commitment }) {
    const isUntouched = this.#input.value === this.#random;
    if (next_commitment !== this.#nextCommitment && isUntouched) this.#offerRandom();
    this.#nextCommitment = next_commitment;
    /** @type {HTMLFieldSetElement} */ (find("#rotation fieldset")).disabled = false;
  }

  get #seed() {
    return this.#input.value.trim();
  }

  #offerRandom() {
    this.#random = randomToken();
    this.#input.value = this.#random;
    this.#warnOfReuse();
  }

  /** @returns {boolean} Whether the house has seen this seed before. */
  #warnOfReuse() {
    const sent = Object.values(this.#watch.journal.pairs).flatMap((pair) => [
      pair.shownSeed,
      ...pair.offered,
    ]);
    const isReused = [...sent, ...this.#past.clientSeeds].includes(this.#seed);
    this.#warning.hidden = !isReused;
    find("#rotate").textContent = isReused ? "Rotate anyway" : "Rotate seeds";
    return isReused;
  }

  async #submit() {
    const [status, fault] = [find("#rotation-status"), find("#rotation-fault")];
    const seed = this.#seed;
    const wasWarned = !this.#warning.hidden;
    status.textContent = fault.textContent = "";
    this.#isBusy = true;
    try {
      if (seed !== this.#random) await this.#past.fetchAll();
      if (this.#warnOfReuse() && !wasWarned) return;
      await this.#watch.rotate(seed);
      this.#offerRandom();
      await this.#watch.check();
      const { active, pairs } = this.#watch.journal;
      const ended = pairs[active - 1];
      const outcome = ended?.coups ? ` Pair ${ended.number}: ${this.#past.outcome(ended)}.` : "";
      status.textContent = `Pair ${active} is now active.${outcome}`;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
      fault.textContent = error.message;
      if (seed === this.#random) this.#offerRandom();
    } finally {
      this.#isBusy = false;
    }
  }
}
