// What happens between two shoes, shown where the hands lie: the shuffle, then the burn.

import { cardName } from "../cards/playing-card.js";
import { find, html } from "../lib/dom.js";
import { move, offsetTo } from "../table/motion.js";
import { sound } from "../table/sounds.js";
import { announce } from "../table/voice.js";

/** @import { Shoe } from "./types.js" */
/** @import { Scene } from "./words.js" */

/** A shoe's first window is longer by as much. */
const BURN_MS = 5_000;
const SLIDE_MS = 500;
const BETWEEN_CARDS_MS = 90;
const SHUFFLED_CARDS = 8;

export class Ceremony {
  #stage = find("#ceremony");
  #burntFor = "";
  #timer = 0;

  /**
   * @param {Scene["stage"]} stage
   * @param {Shoe | null} shoe
   */
  show(stage, shoe) {
    const { act } = this.#stage.dataset;
    const isFresh = stage === "betting" && shoe?.shown && !shoe.dealt.length;
    if (stage === "shuffling") {
      if (act !== "shuffle") this.#begin("shuffle", backs(SHUFFLED_CARDS), "");
    } else if (!isFresh) {
      this.end();
    } else if (shoe.commitment !== this.#burntFor) {
      this.#burntFor = shoe.commitment;
      this.#burn(shoe);
    }
  }

  end() {
    clearTimeout(this.#timer);
    this.#stage.hidden = true;
    delete this.#stage.dataset.act;
    this.#stage.replaceChildren();
  }

  /** @param {Shoe} shoe */
  #burn(shoe) {
    const cards = [html("playing-card", { card: shoe.shown ?? "" }), ...backs(shoe.burnt)];
    this.#begin("burn", cards, tellBurn(shoe));
    announce(`Shoe ${shoe.shoe}. ${tellBurn(shoe)}`);
    sound.play("slide");
    for (const [index, card] of cards.entries()) {
      const atShoe = { translate: offsetTo(card, find("#shoe-mouth")), scale: 0.5, opacity: 0 };
      const waitMs = index && SLIDE_MS + index * BETWEEN_CARDS_MS;
      const wholeMs = waitMs + SLIDE_MS;
      move(card, [atShoe, { ...atShoe, offset: waitMs / wholeMs }, {}], wholeMs);
    }
    this.#timer = setTimeout(() => this.end(), BURN_MS);
  }

  /**
   * @param {string} act
   * @param {HTMLElement[]} cards
   * @param {string} caption
   */
  #begin(act, cards, caption) {
    clearTimeout(this.#timer);
    for (const [index, card] of cards.entries()) card.style.setProperty("--index", String(index));
    const row = html("div", { class: "ceremony-cards", "aria-hidden": "true" }, ...cards);
    this.#stage.replaceChildren(row, html("p", {}, caption));
    this.#stage.dataset.act = act;
    this.#stage.hidden = false;
  }
}

/** @param {Shoe} shoe */
export function tellBurn({ shown, burnt }) {
  if (!shown) return "";
  const cards = burnt === 1 ? "1 card is" : `${burnt} cards are`;
  return `The ${cardName(shown)} came first, so ${cards} burnt unseen.`;
}

/** @param {number} count */
function backs(count) {
  return Array.from({ length: count }, () => html("playing-card"));
}
