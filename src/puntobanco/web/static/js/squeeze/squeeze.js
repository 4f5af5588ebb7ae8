// The squeeze: one large card, face down, for the player to peel.

import { findAll, html } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { createPeel, followKeys, followPointer } from "./peel.js";
import { createSheet } from "./sheet.js";

const REST_MS = 650;
const PHONE =
  "(width <= 60rem) and (orientation: portrait), (height <= 34rem) and (orientation: landscape)";

/**
 * Offer a card over `host`, or on a phone over the whole screen. Resolves once it has been turned
 * and seen, or when `signal` aborts.
 * @param {HTMLElement} host
 * @param {object} options
 * @param {string} options.card
 * @param {string} options.label Which card of the coup this is.
 * @param {string} [options.rule] Why it was drawn, as the card covers the dealer's words.
 * @param {AbortSignal} options.signal
 * @param {() => void} [options.onFaceUp] Called as the card lands, before it rests.
 * @returns {Promise<void>}
 */
export function squeeze(host, { card, label, rule, signal, onFaceUp }) {
  if (signal.aborted) return Promise.resolve();
  const sheet = createSheet(card);
  const { root, button, skip } = build(label, sheet.element, rule);
  const focusedBefore = document.activeElement;
  const ended = new AbortController();
  const end = () => ended.abort();
  let held = false;
  let rested = false;

  // The card stays while it is held, or letting go would count as a tap on what lies under it.
  const endIfDone = () => rested && !held && setTimeout(end);
  const peel = createPeel({
    draw: sheet.draw,
    signal: ended.signal,
    onTurn: () => root.classList.add("is-turned"),
    onFaceUp() {
      onFaceUp?.();
      setTimeout(() => {
        rested = true;
        endIfDone();
      }, REST_MS);
    },
  });
  followKeys(button, peel);
  followPointer(button, peel, (isHeld) => {
    held = isHeld;
    root.classList.toggle("is-held", held);
    endIfDone();
  });

  leaveSqueeze();
  host.append(root);
  if (matchMedia(PHONE).matches) {
    root.popover = "manual";
    root.showPopover();
  }
  button.focus({ preventScroll: true });
  peel.beckon();
  signal.addEventListener("abort", end, { signal: ended.signal });

  return new Promise((resolve) => {
    ended.signal.addEventListener("abort", () => {
      const hadFocus = document.activeElement === button;
      // The dock's Skip lies under the card, where the next tap would land. So it stays covered.
      if (root.popover && !signal.aborted) {
        root.replaceChildren(skip);
        root.className = "squeeze is-between";
      } else root.remove();
      if (hadFocus && focusedBefore instanceof HTMLElement) {
        focusedBefore.focus({ preventScroll: true });
      }
      resolve();
    });
  });
}

/** Give the screen back, once the coup has no more cards to turn. */
export function leaveSqueeze() {
  for (const cover of findAll(".squeeze.is-between")) cover.remove();
}

/**
 * @param {string} label
 * @param {HTMLElement} sheet
 * @param {string} [rule] Shown in place of the hint, which the first cards have given.
 */
function build(label, sheet, rule) {
  const button = html(
    "button",
    {
      class: "squeeze-card",
      type: "button",
      "aria-label": t("Turn {card}", { card: label }),
      "aria-describedby": "squeeze-hint",
    },
    sheet,
  );
  const hint = matchMedia("(pointer: coarse)").matches
    ? t("Peel from any edge, or tap to turn")
    : t("Drag an edge or use the arrow keys. Enter turns it.");
  const caption = html(
    "p",
    { class: "squeeze-caption" },
    html("strong", {}, label),
    html(
      "span",
      { id: "squeeze-hint", class: rule ? "squeeze-rule" : "squeeze-how" },
      rule ?? hint,
    ),
  );
  const skip = html("button", { class: "button squeeze-skip", "data-skip": "" }, t("Skip"));
  return { root: html("div", { class: "squeeze" }, caption, button, skip), button, skip };
}
