// The dialog in which any one limit is typed.

import { find } from "../lib/dom.js";
import { MONEY } from "./units.js";

/** @import { LimitRow } from "./limit-row.js" */

/**
 * @param {(outcome: string) => void} onSaved
 * @returns {(row: LimitRow) => void} Opens it.
 */
export function bindEditor(onSaved) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#editor");
  /** @type {HTMLInputElement} */
  const input = find("#editor-amount");
  /** @type {LimitRow} */
  let row;

  /** @param {string} reason */
  function showFault(reason) {
    find("#editor-fault").textContent = reason;
    input.ariaInvalid = String(reason !== "");
    input.focus();
    input.select();
  }

  /** @param {number | null} amount */
  async function save(amount) {
    try {
      onSaved(await row.set(amount));
      dialog.close();
    } catch (error) {
      showFault(/** @type {Error} */ (error).message);
    }
  }

  find(".ask", dialog).addEventListener("submit", (event) => {
    event.preventDefault();
    const amount = row.unit.parse(input.value);
    if (amount === null) showFault(row.unit.hint);
    else save(amount);
  });
  find("#editor-remove").addEventListener("click", () => save(null));

  return (chosen) => {
    row = chosen;
    const isMoney = row.unit === MONEY;
    find("#editor-title").textContent = row.title;
    find("#editor-help").textContent = row.help;
    find("#editor-wait").hidden = row.isInterval;
    find("#editor-remove").hidden = row.isInterval || row.amount === null;
    input.inputMode = isMoney ? "decimal" : "numeric";
    input.value = row.amount === null ? "" : (isMoney ? MONEY.format : String)(row.amount);
    dialog.showModal();
    showFault("");
  };
}
