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
  const card = html("div", { class: "dealt" }, back);
  find(".place:empty", hands[side]).append(card);
  if (milliseconds) {
    const atShoe = { translate: offsetTo(card, find("#shoe-mouth")), rotate: "40deg", scale: 0.55 };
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
  const back = find("playing-card", card);
  const front = html("playing-card", { card: face });
  back.ariaHidden = "true";
  card.append(front);
  // Perspective is used only while turning: left on, it makes browsers draw the card blurred.
  const turned = (/** @type {number} */ degrees) => ({
    transform: `perspective(700px) rotateY(${degrees}deg) scale(${degrees ? 1.1 : 1})`,
    visibility: "visible",
  });
  move(back, [turned(0), turned(90), turned(90)], milliseconds);
  move(front, [turned(-90), turned(-90), turned(0)], milliseconds);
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
