// A dialog's `closedby`, for browsers that ignore the attribute, as Safari does.

import { findAll } from "./dom.js";

/** @param {HTMLDialogElement} dialog */
function closeFromBackdrop(dialog) {
  const isOutside = (/** @type {MouseEvent} */ { target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  // A drag that selects text can end outside.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  // Not at pointerup, after which a tap's click would land on what the dialog had covered.
  dialog.addEventListener("click", (event) => {
    if (!beganOutside || !isOutside(event)) return;
    if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  });
}

/** @param {HTMLDialogElement} dialog */
function keepOpen(dialog) {
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  // A browser lets only the first of several cancels be refused.
  addEventListener("keydown", (event) => {
    const inFront = document.activeElement?.closest("dialog") ?? dialog;
    if (event.key === "Escape" && dialog.open && inFront === dialog) event.preventDefault();
  });
}

if (!("closedBy" in HTMLDialogElement.prototype)) {
  for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("dialog[closedby]"))) {
    if (dialog.matches("[closedby=any]")) closeFromBackdrop(dialog);
    if (dialog.matches("[closedby=none]")) keepOpen(dialog);
  }
}
