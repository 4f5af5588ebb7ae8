// Where the pips of an ace to a ten lie.

import { sign } from "./suits.js";

const SIDE = 44;
const END = 111;
const HEIGHT = 54;
const ACE_HEIGHT = 124;

const CORNERS = [-1, 1];
const THREE_ROWS = [-1, 0, 1];
const FOUR_ROWS = [-1, -1 / 3, 1 / 3, 1];

/**
 * Rows from top (-1) to bottom (1), in the two side columns and in the middle one.
 * @type {Record<string, { sides?: number[], middle?: number[] }>}
 */
const LAYOUTS = {
  A: { middle: [0] },
  2: { middle: CORNERS },
  3: { middle: THREE_ROWS },
  4: { sides: CORNERS },
  5: { sides: CORNERS, middle: [0] },
  6: { sides: THREE_ROWS },
  7: { sides: THREE_ROWS, middle: [-1 / 2] },
  8: { sides: THREE_ROWS, middle: [-1 / 2, 1 / 2] },
  9: { sides: FOUR_ROWS, middle: [0] },
  T: { sides: FOUR_ROWS, middle: [-2 / 3, 2 / 3] },
};

/**
 * @param {string} rank
 * @param {import("./suits.js").Suit} suit
 */
export function pips(rank, suit) {
  const { sides = [], middle = [] } = LAYOUTS[rank] ?? {};
  const height = rank === "A" ? ACE_HEIGHT : HEIGHT;
  const column = (/** @type {number} */ x, /** @type {number[]} */ rows) =>
    rows.map((row) => sign(suit, x, row * END, row > 0 ? -height : height));
  return [...column(-SIDE, sides), ...column(0, middle), ...column(SIDE, sides)];
}
