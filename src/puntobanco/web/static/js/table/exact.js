// The dialog for typing a stake to the cent.

import { find } from "../lib/dom.js";
import { NOT_AN_AMOUNT, parseAmount } from "../lib/money.js";

/** @import { Betting } from "./betting.js" */

/** @param {Betting} betting */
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
