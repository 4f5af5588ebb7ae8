// Taps and clicks that depend on whether a coup is being dealt.

import { find } from "../lib/dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function bindPointer(game) {
  // A press that skips the deal ends after the result is up. Its click must not become a bet.
  let pressedInDeal = false;
  // Nor may the second half of a double click, when the first half dealt or skipped.
  let lastClickSpent = false;
  addEventListener("keydown", () => {
    lastClickSpent = false;
  });

  /** @param {PointerEvent} event */
  function onPress(event) {
    const onButton = isWithin(event, "#deal");
    const wouldSkip = onButton ? game.buttonSkips : game.isDealing;
    pressedInDeal = wouldSkip && !isWithin(event, ".squeeze-card, .tray-chips, .gauge");
    if (pressedInDeal && !onButton) game.skip();
  }

  /** @param {MouseEvent} event Its `detail` counts quick clicks, and is 0 for a key. */
  function onClick(event) {
    const echo = lastClickSpent && event.detail === 2;
    const skips = pressedInDeal && event.detail > 0;
    lastClickSpent = skips || isWithin(event, "#deal");
    if (echo || skips) event.stopPropagation();
    if (skips && !echo) game.skip();
  }

  for (const surface of [find("#felt"), find("#dock")]) {
    surface.addEventListener("pointerdown", onPress);
    surface.addEventListener("click", onClick, { capture: true });
  }

  find("#deal").addEventListener("click", () => (game.buttonSkips ? game.skip() : game.deal()));
  find("#net").addEventListener("click", () => game.openShownCoup());
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}
