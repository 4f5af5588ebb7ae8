// Playing a coup under a rules document, in the dealer's words.

/** @import { Coup, Rules, Side, Step } from "../lib/types.js" */
/** @typedef {Pick<Coup, "player" | "banker" | "winner" | "steps"> & {cards: string[]}} Played */

/** @type {Side[]} */
export const SIDES = ["player", "banker"];
export const LOWEST_NATURAL = 8;

const OPENING_CARDS = 4;
/** @type {Record<string, string>} */
const SPOKEN = { A: "an ace", 8: "an 8", T: "a 10", J: "a jack", Q: "a queen", K: "a king" };

/** @param {string} card */
const worth = (card) => "A23456789".indexOf(card[0]) + 1;
/** @param {boolean} draws */
const verb = (draws) => (draws ? "draws" : "stands");

/**
 * Deal one coup from the top of these cards.
 * @param {Pick<Rules, "drawing" | "names">} rules
 * @param {string[]} shoe
 * @returns {Played | null} Null if the cards run out.
 */
export function playCoup(rules, shoe) {
  const { drawing, names } = rules;
  /** @type {Played} */
  const coup = {
    player: { cards: [], total: 0 },
    banker: { cards: [], total: 0 },
    winner: "tie",
    steps: [],
    cards: [],
  };
  /** @type {(action: Step["action"], side: Side, rule: string, card?: string | null) => void} */
  const record = (action, side, rule, card = null) => {
    const hand = coup[side];
    if (card) {
      coup.cards.push(card);
      hand.cards.push(card);
      hand.total = (hand.total + worth(card)) % 10;
    }
    coup.steps.push({ action, rule, side, card, total: hand.total });
  };

  if (shoe.length < OPENING_CARDS) return null;
  for (const side of [...SIDES, ...SIDES]) {
    record("deal", side, `A card to ${names[side]}`, shoe[coup.cards.length]);
  }
  for (const side of SIDES) record("show", side, `${names[side]} has ${coup[side].total}`);

  const naturals = SIDES.filter((side) => drawing.naturals && coup[side].total >= LOWEST_NATURAL);
  for (const side of naturals) {
    record("natural", side, `${names[side]} has a natural ${coup[side].total}: no more cards`);
  }
  for (const side of naturals.length ? [] : SIDES) {
    const { draws, rule } = (side === "player" ? playersTurn : bankersTurn)(rules, coup);
    const card = draws ? shoe[coup.cards.length] : null;
    if (card === undefined) return null;
    record(draws ? "draw" : "stand", side, rule, card);
  }
  return declare(rules, coup);
}

/**
 * @param {Pick<Rules, "drawing" | "names">} rules
 * @param {Played} coup
 */
function playersTurn({ drawing, names }, { player }) {
  const draws = drawing.player_draws_on.includes(player.total);
  return { draws, rule: `${names.player} has ${player.total}: ${verb(draws)}` };
}

/**
 * @param {Pick<Rules, "drawing" | "names">} rules
 * @param {Played} coup
 */
function bankersTurn({ drawing, names }, { player, banker }) {
  const third = player.cards.at(2);
  const grid = third ? drawing.banker_after_draw : drawing.banker_after_stand;
  const [read, seen] =
    third && drawing.banker_reads === "third_card"
      ? [worth(third), `drew ${SPOKEN[third[0]] ?? `a ${third[0]}`}`]
      : [player.total, `${third ? "drew to" : "stood on"} ${player.total}`];
  const draws = grid[banker.total].includes(read);
  const rule = `${names.banker} has ${banker.total} and ${names.player} ${seen}: ${verb(draws)}`;
  return { draws, rule };
}

/**
 * @param {Pick<Rules, "names">} rules
 * @param {Played} coup
 */
function declare({ names }, coup) {
  const [low, high] = [coup.player.total, coup.banker.total].sort();
  if (low !== high) coup.winner = coup.player.total === high ? "player" : "banker";
  const rule = `${names[coup.winner]}${low === high ? "" : " wins"}, ${high} to ${low}`;
  coup.steps.push({ action: "result", rule, side: null, card: null, total: null });
  return coup;
}
