// <playing-card card="Ks"> draws that card, and with no card it draws the back.

import { svg } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { back } from "./back.js";
import { COURTS, court } from "./courts.js";
import { cardName, rankAndSuit, sign } from "./deck.js";
import { bothWays, line, outline, PAPER, solid } from "./ink.js";
import { aceOfSpades, pips } from "./pips.js";

const EDGE = "#cfc6ad";
const INDEX_X = -96;

/** @param {string} card */
function face(card) {
  const { rank, suit } = rankAndSuit(card);
  const index = bothWays(
    line(suit.colour, 7, rank.path, {
      transform: `translate(${INDEX_X} -157)`,
      "stroke-miterlimit": 2,
    }),
    sign(suit, INDEX_X, -79, 37),
  );
  return [svg("g", { class: "design" }, ...design(card, suit)), ...index];
}

/**
 * @param {string} card
 * @param {import("./deck.js").Suit} suit
 */
function design(card, suit) {
  const rank = card.charAt(0);
  if (card === "As") return aceOfSpades();
  return rank in COURTS ? court(rank, suit) : pips(rank, suit);
}

class PlayingCard extends HTMLElement {
  static observedAttributes = ["card"];

  connectedCallback() {
    if (!this.firstChild) this.#draw();
  }

  attributeChangedCallback() {
    this.#draw();
  }

  #draw() {
    const card = this.getAttribute("card");
    const name = card ? cardName(card) : t("face-down card");
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", name.charAt(0).toUpperCase() + name.slice(1));
    this.replaceChildren(
      svg(
        "svg",
        { viewBox: "-125 -175 250 350", "aria-hidden": "true" },
        solid(PAPER, outline(0.5, 15), { stroke: EDGE }),
        ...(card ? face(card) : back()),
      ),
    );
  }
}

customElements.define("playing-card", PlayingCard);
