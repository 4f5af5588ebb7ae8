// Taps and clicks that depend on whether a coup is being dealt.

import { find } from "../lib/dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function bindPointer(game) {
  // A press that skips the deal ends after the result is up. Its click must not become a bet.
  let pressSkipped = false;

  for (const surface of [find("#felt"), find("#dock")]) {
    surface.addEventListener("pointerdown", (event) => {
      pressSkipped = game.isDealing && !isWithin(event, ".squeeze-card, .tray-chips");
      if (pressSkipped && !isWithin(event, "#deal")) game.skip();
    });
    surface.addEventListener(
      "click",
      (event) => {
        const byPointer = event.detail > 0;
        if (!pressSkipped || !byPointer) return;
        event.stopPropagation();
        // The second half of a double click on Deal is no wish to skip.
        if (event.detail === 1) game.skip();
      },
      { capture: true },
    );
  }

  find("#deal").addEventListener("click", () => (game.isDealing ? game.skip() : game.deal()));
  find("#net").addEventListener("click", () => game.openShownCoup());
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}
