// Cards as people and spreadsheets write them.

const CARD = /^(10|[2-9tjqka])(?:([s♠♤])|([h♥♡])|([d♦♢])|([c♣♧]))\p{Variation_Selector}?$/u;

/**
 * `Ts`, `TS`, `10s` and `10♠` are the same.
 * @param {string} text Cards parted by spaces or commas.
 * @returns {string[] | null} Null if any is not a card.
 */
export function parseCards(text) {
  const cards = [];
  for (const word of text.toLowerCase().match(/[^\s,]+/g) ?? []) {
    const [, rank, ...suits] = CARD.exec(word) ?? [];
    if (!rank) return null;
    cards.push(rank.replace("10", "t").toUpperCase() + "shdc"[suits.findIndex(Boolean)]);
  }
  return cards;
}
