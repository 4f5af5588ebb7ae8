// Placing and changing bets between coups: by chips, by the buttons, or typed to the cent.

import { find } from "../lib/dom.js";
import { formatCents, NOT_AN_AMOUNT, parseAmount } from "../lib/money.js";
import { t } from "../lib/words.js";
import { announce, notify } from "./messages.js";
import { playSound } from "./sound.js";
import { showStakes, spots, tossChip } from "./spots.js";
import {
  describeStakes,
  StakeHistory,
  stakeOn,
  totalCents,
  whyNotAllowed,
  whyTooSmall,
} from "./stakes.js";

/** @import { Rules, Stakes } from "../lib/types.js" */

/** @typedef {{balanceCents: number, lastBets: Stakes}} Bettor */

export class Betting {
  #history = new StakeHistory();
  #open = false;
  #rules;
  #player;
  #onChange;
  #onShutOut;

  /**
   * @param {Rules} rules
   * @param {Bettor} player
   * @param {() => void} onChange Called when the player changes a bet.
   * @param {() => void} [onShutOut] Called when they try to while betting is closed.
   */
  constructor(rules, player, onChange, onShutOut) {
    this.#rules = rules;
    this.#player = player;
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
      if (chip === document.activeElement) return;
      announce(t("{amount} chip", { amount: formatCents(Number(chip.value)) }));
    });
  }

  get stakes() {
    return this.#history.stakes;
  }

  get isOpen() {
    return this.#open;
  }

  /** @param {{sweep: boolean}} options Whether the chips on the felt have been settled. */
  open({ sweep }) {
    if (sweep) this.#history.reset();
    this.#open = true;
    this.#show();
  }

  /** @param {Stakes} stakes The bets being dealt, which may have been placed in another tab. */
  close(stakes) {
    this.#history.set(stakes);
    this.#open = false;
    this.#show();
  }

  /** @param {Stakes} stakes What the house holds, in place of the chips and their history. */
  adopt(stakes) {
    this.#history.reset(stakes);
    this.#show();
  }

  /**
   * Why these bets can't be dealt as they stand, if they can't.
   * @param {Stakes} stakes
   */
  objection(stakes) {
    return (
      whyNotAllowed(this.#rules, stakes, this.#player.balanceCents) ??
      whyTooSmall(this.#rules, stakes)
    );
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
      this.#history.set({ ...this.stakes, [id]: 0 });
      this.#changed();
    }
  }

  #undo() {
    if (this.#history.canUndo && this.#open) {
      this.#history.undo();
      this.#changed();
    }
  }

  #rebet() {
    if (totalCents(this.#player.lastBets)) this.#place(this.#player.lastBets);
    else if (this.#open) refuse(t("There is no earlier bet to repeat."));
  }

  // Only chips on the felt are doubled: one press must not double a stake that was just lost.
  #double() {
    const doubled = Object.entries(this.stakes).map(([id, cents]) => [id, cents * 2]);
    if (doubled.length) this.#place(Object.fromEntries(doubled));
    else if (this.#open) refuse(t("There is no bet on the table to double."));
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
    const reason = whyNotAllowed(this.#rules, stakes, this.#player.balanceCents);
    if (reason) {
      refuse(reason);
      return false;
    }
    this.#history.set(stakes);
    this.#changed();
    return true;
  }

  #changed() {
    this.#onChange();
    this.#show();
    playSound("chip");
    notify(whyTooSmall(this.#rules, this.stakes) ?? "");
    announce(describeStakes(this.#rules, this.stakes, formatCents) || t("No bets"));
  }

  #show() {
    const total = totalCents(this.stakes);
    showStakes(this.stakes, this.#rules.chips_cents);
    find("#total-bet").textContent = formatCents(total);
    const usable = {
      undo: this.#history.canUndo,
      clear: total > 0,
      double: total > 0,
      rebet: totalCents(this.#player.lastBets) > 0,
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
  playSound("refuse");
}

/**
 * The dialog for typing a stake to the cent.
 * @param {Betting} betting
 */
export function bindExactAmount(betting) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#exact");
  /** @type {HTMLInputElement} */
  const amount = find("[name=amount]", dialog);
  /** @type {HTMLSelectElement} */
  const spot = find("[name=spot]", dialog);

  /** @param {string} reason */
  function showFault(reason) {
    find(".fault", dialog).textContent = reason;
    amount.ariaInvalid = String(reason !== "");
    amount.focus();
    amount.select();
  }

  find("#amount").addEventListener("click", () => {
    if (!betting.isOpen) return;
    spot.value = Object.keys(betting.stakes).at(-1) ?? spot.value;
    dialog.showModal();
    showFault("");
  });

  find(".dialog-form", dialog).addEventListener("submit", (event) => {
    event.preventDefault();
    const cents = parseAmount(amount.value);
    if (cents === null) return showFault(NOT_AN_AMOUNT);
    const reason = betting.objection({ ...betting.stakes, [spot.value]: cents });
    if (reason) return showFault(reason);
    dialog.close();
    betting.setStake(spot.value, cents);
  });
}
