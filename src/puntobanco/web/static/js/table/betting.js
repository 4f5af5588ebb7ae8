// Placing and changing bets between coups.

import { find } from "../lib/dom.js";
import { formatCents } from "../lib/money.js";
import { Slip, shortfall, stakeOn, totalCents, whyNot } from "./slip.js";
import { sound } from "./sounds.js";
import { showStakes, spots, tossChip } from "./spots.js";
import { announce, notify } from "./voice.js";

/** @import { Rules, Stakes } from "../lib/types.js" */
/** @typedef {{balanceCents: number, lastBets: Stakes}} Purse */

export class Betting {
  #slip = new Slip();
  #open = false;
  #rules;
  #seat;
  #onChange;
  #onShutOut;

  /**
   * @param {Rules} rules
   * @param {Purse} seat
   * @param {() => void} onChange Called when the player changes a bet.
   * @param {() => void} [onShutOut] Called when they try to while betting is closed.
   */
  constructor(rules, seat, onChange, onShutOut) {
    this.#rules = rules;
    this.#seat = seat;
    this.#onChange = onChange;
    this.#onShutOut = onShutOut;
    for (const [id, spot] of spots) {
      find(".spot-bet", spot).addEventListener("click", () => this.#addChip(id));
      find(".spot-remove", spot).addEventListener("click", () => this.#takeOff(id));
    }
    find("#undo").addEventListener("click", () => this.#undo());
    find("#clear").addEventListener("click", () => totalCents(this.stakes) && this.#place({}));
    find("#rebet").addEventListener("click", () => this.#rebet());
    find("#double").addEventListener("click", () => this.#double());
    find(".tray-chips").addEventListener("change", () => {
      const chip = chosenChip();
      // Chosen by its shortcut, a chip has no focus for a screen reader to follow.
      if (chip !== document.activeElement) announce(`${formatCents(Number(chip.value))} chip`);
    });
  }

  get stakes() {
    return this.#slip.stakes;
  }

  get isOpen() {
    return this.#open;
  }

  /** @param {{sweep: boolean}} options Whether the chips on the felt have been settled. */
  open({ sweep }) {
    if (sweep) this.#slip.reset();
    this.#open = true;
    this.#show();
  }

  /** @param {Stakes} stakes The bets being dealt, which may have been placed in another tab. */
  close(stakes) {
    this.#slip.set(stakes);
    this.#open = false;
    this.#show();
  }

  /** @param {Stakes} stakes What the house holds, in place of the chips and their history. */
  adopt(stakes) {
    this.#slip.reset(stakes);
    this.#show();
  }

  /**
   * Why these bets can't be dealt as they stand, if they can't.
   * @param {Stakes} stakes
   */
  objection(stakes) {
    return whyNot(this.#rules, stakes, this.#seat.balanceCents) ?? shortfall(this.#rules, stakes);
  }

  /**
   * @param {string} id
   * @param {number} cents
   */
  setStake(id, cents) {
    return this.#place({ ...this.stakes, [id]: cents });
  }

  /** @param {string} id */
  #addChip(id) {
    const chip = chosenChip();
    if (this.setStake(id, stakeOn(this.stakes, id) + Number(chip.value))) tossChip(id, chip);
  }

  /** @param {string} id */
  #takeOff(id) {
    if (this.stakes[id] > 0 && this.#open) {
      this.#slip.set({ ...this.stakes, [id]: 0 });
      this.#changed();
    }
  }

  #undo() {
    if (this.#slip.canUndo && this.#open) {
      this.#slip.undo();
      this.#changed();
    }
  }

  #rebet() {
    if (totalCents(this.#seat.lastBets)) this.#place(this.#seat.lastBets);
    else if (this.#open) refuse("There is no earlier bet to repeat.");
  }

  // Only chips on the felt are doubled: one press must not double a stake that was just lost.
  #double() {
    const doubled = Object.entries(this.stakes).map(([id, cents]) => [id, cents * 2]);
    if (doubled.length) this.#place(Object.fromEntries(doubled));
    else if (this.#open) refuse("There is no bet on the table to double.");
  }

  /**
   * @param {Stakes} stakes
   * @returns {boolean} Whether they were placed.
   */
  #place(stakes) {
    if (!this.#open) {
      this.#onShutOut?.();
      return false;
    }
    const reason = whyNot(this.#rules, stakes, this.#seat.balanceCents);
    if (reason) {
      refuse(reason);
      return false;
    }
    this.#slip.set(stakes);
    this.#changed();
    return true;
  }

  #changed() {
    this.#onChange();
    this.#show();
    sound.play("chip");
    notify(shortfall(this.#rules, this.stakes) ?? "");
    const placed = this.#rules.spots.filter(({ id }) => this.stakes[id] > 0);
    const bets = placed.map(({ id, name }) => `${formatCents(this.stakes[id])} on ${name}`);
    announce(bets.join(", ") || "No bets");
  }

  #show() {
    const total = totalCents(this.stakes);
    showStakes(this.stakes, this.#rules.chips_cents);
    find("#total-bet").textContent = formatCents(total);
    const usable = {
      undo: this.#slip.canUndo,
      clear: total > 0,
      double: total > 0,
      rebet: totalCents(this.#seat.lastBets) > 0,
      amount: true,
    };
    // Not `disabled`, which would throw a keyboard's focus off the button just pressed.
    for (const [id, can] of Object.entries(usable)) {
      find(`#${id}`).ariaDisabled = String(!(can && this.#open));
    }
  }
}

/** @returns {HTMLInputElement} */
function chosenChip() {
  return find("[name=chip]:checked");
}

/** @param {string} reason */
export function refuse(reason) {
  notify(reason);
  sound.play("refuse");
}
