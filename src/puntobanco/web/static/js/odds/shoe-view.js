// The shoe as a button for each card, and the tray of those taken out.

import { cardName, RANKS, SUITS, sign } from "../cards/deck.js";
import { line } from "../cards/ink.js";
import { find, findAll, html, svg } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";

/** @import { Shoe } from "./shoe.js" */
/** @typedef {{take: (card: string) => void, putBack: (card: string) => void}} Actions */

export class ShoeView {
  /** @type {Map<string, {inShoe: HTMLElement, inTray: HTMLElement}>} */
  #buttons = new Map();

  /**
   * @param {string[]} ranks
   * @param {Actions} actions
   */
  constructor(ranks, { take, putBack }) {
    for (const suit of Object.keys(SUITS)) {
      const row = html("div", { class: "suit" });
      for (const card of ranks.map((rank) => rank + suit)) {
        const [inShoe, inTray] = [cardButton(card, take), cardButton(card, putBack)];
        inShoe.tabIndex = this.#buttons.size ? -1 : 0;
        inShoe.addEventListener("keydown", (event) => {
          if (event.key !== "Delete" && event.key !== "Backspace") return;
          event.preventDefault();
          putBack(card);
        });
        row.append(inShoe);
        find(".tray-cards").append(inTray);
        this.#buttons.set(card, { inShoe, inTray });
      }
      find("#shoe").append(row);
    }
    moveByArrows(find("#shoe"), ranks.length);
  }

  /** @param {Shoe} shoe */
  show(shoe) {
    for (const [card, { inShoe, inTray }] of this.#buttons) {
      const [left, out] = [shoe.left(card), shoe.out(card)];
      label(inShoe, left, t("Take out the {card}, {left} left", { card: cardName(card), left }));
      label(inTray, out, t("Put back the {card}, {out} out", { card: cardName(card), out }));
      inShoe.classList.toggle("short", out > 0);
      inShoe.ariaDisabled = String(!left);
      // The focus would otherwise be lost with the button.
      if (!out && inTray === document.activeElement) inShoe.focus({ preventScroll: true });
      inTray.hidden = !out;
    }
    find("#tray").hidden = !shoe.removed.length;
    find("#cards-left").textContent = tn("{count} card left", "{count} cards left", {
      count: shoe.size,
    });
    find("#undo").ariaDisabled = String(!shoe.canUndo);
    find("#reset").ariaDisabled = String(!shoe.removed.length);
  }
}

/**
 * Only a card's corner, as a whole card can't be read at this size.
 * @param {string} card
 * @param {(card: string) => void} press
 */
function cardButton(card, press) {
  const [rank, suit] = [RANKS[card.charAt(0)], SUITS[card.charAt(1)]];
  const corner = rank && suit ? [line(suit.colour, 7, rank.path), sign(suit, 0, 84, 44)] : [];
  const face = svg("svg", { viewBox: "-48 -15 96 134", "aria-hidden": "true" }, ...corner);
  const button = html("button", { class: "card-button", "data-card": card }, face, html("span"));
  button.addEventListener("click", () => press(card));
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {number} count
 * @param {string} words
 */
function label(button, count, words) {
  find("span", button).textContent = String(count);
  button.ariaLabel = words;
}

/**
 * The cards are one stop for Tab. Left and right go by rank, up and down by suit.
 * @param {HTMLElement} group
 * @param {number} perSuit
 */
function moveByArrows(group, perSuit) {
  const buttons = findAll("button", group);
  group.addEventListener("focusin", ({ target }) => {
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - perSuit,
      ArrowDown: at + perSuit,
      Home: 0,
      End: buttons.length - 1,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[to]?.focus();
  });
}
