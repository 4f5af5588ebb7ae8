// The two hands on the felt.

import "../cards/playing-card.js";
import { find, findAll, html } from "../lib/dom.js";
import { move, offsetTo } from "./motion.js";

/** @import { Side, Winner } from "../lib/types.js" */

const hands = { player: find("#hand-player"), banker: find("#hand-banker") };

export function clearHands() {
  for (const hand of Object.values(hands)) {
    for (const place of findAll(".place", hand)) place.replaceChildren();
    find(".hand-total", hand).textContent = "";
    delete hand.dataset.result;
  }
}

/**
 * Slide a face-down card from the shoe to the hand's next place.
 * @param {Side} side
 * @param {number} milliseconds
 * @returns {HTMLElement}
 */
export function slideCard(side, milliseconds) {
  const back = html("playing-card");
  const card = html("div", { class: "dealt" }, html("div", { class: "leaf" }, back));
  find(".place:empty", hands[side]).append(card);
  if (milliseconds) {
    const atShoe = { translate: offsetTo(card, find("#shoe")), rotate: "40deg", scale: 0.55 };
    move(card, [{ ...atShoe, opacity: 0 }, { opacity: 1, offset: 0.2 }, {}], milliseconds);
  }
  return card;
}

/**
 * A card's face enters the page only now, so nothing can read it sooner.
 * @param {HTMLElement} card
 * @param {string} face
 * @param {number} milliseconds
 */
export function turnCard(card, face, milliseconds) {
  const leaf = find(".leaf", card);
  find("playing-card", leaf).ariaHidden = "true";
  leaf.append(html("playing-card", { card: face }));
  const lifted = { transform: "rotateY(-90deg) scale(1.12)" };
  move(leaf, [{ transform: "rotateY(-180deg)" }, lifted, { transform: "none" }], milliseconds);
}

/**
 * @param {Side} side
 * @param {number | null} total
 */
export function showTotal(side, total) {
  find(".hand-total", hands[side]).textContent = String(total);
}

/** @param {Winner} winner */
export function showWinner(winner) {
  for (const [side, hand] of Object.entries(hands)) {
    for (const animation of hand.getAnimations({ subtree: true })) animation.finish();
    if (winner === "tie") hand.dataset.result = "tied";
    else hand.dataset.result = side === winner ? "won" : "lost";
  }
}
