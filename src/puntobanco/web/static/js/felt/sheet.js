// The sheet of side bets that a felt has no room for. Its button stands for them while it is shut.

import { find, findAll } from "../lib/dom.js";

const felt = find("#felt");

/** The button's spot, at a table that has a sheet. */
export const [more] = findAll("#more");
/** The ids of the spots on the sheet. */
export const onSheet = findAll("#sheet .spot").map((spot) => spot.dataset.spot ?? "");

export function bindSheet() {
  if (!more) return;
  find("#more-open").addEventListener("click", () => {
    show(true);
    find("#sheet-close").focus();
    const [notable] = [...findAll("#sheet :is(.staked, .settled)"), ...findAll("#sheet .won")];
    notable?.scrollIntoView({ block: "nearest" });
  });
  find("#sheet-close").addEventListener("click", closeSheet);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) closeSheet();
  });
}

export function closeSheet() {
  if (!felt.classList.contains("shows-sheet")) return;
  const hadFocus = find("#sheet").contains(document.activeElement);
  show(false);
  if (hadFocus) find("#more-open").focus();
}

/** @param {boolean} isOpen */
function show(isOpen) {
  felt.classList.toggle("shows-sheet", isOpen);
  find("#more-open").ariaExpanded = String(isOpen);
}
