// Cards small enough to show hundreds of.

import { cardName, SUITS, sign } from "../cards/deck.js";
import { html, svg } from "../lib/dom.js";

/** @param {string[]} cards */
export const tiles = (cards) => html("span", { class: "tiles" }, ...cards.map(tile));

/**
 * A card at its smallest: rank and suit.
 * @param {string} card
 */
export function tile(card) {
  const [rank, suit] = card;
  return html(
    "span",
    { class: "tile", role: "img", "aria-label": cardName(card), "data-suit": suit },
    rank.replace("T", "10"),
    svg("svg", { viewBox: "-50 -55 100 110" }, sign(SUITS[suit], 0, 0, 100, "currentColor")),
  );
}
