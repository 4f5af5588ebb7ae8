// The faces of an ace to a ten.

import { SUITS, sign } from "./deck.js";
import {
  BRONZE,
  beads,
  disc,
  GOLD,
  line,
  moved,
  PAPER,
  paired,
  polar,
  repeat,
  solid,
  strewn,
} from "./ink.js";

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

const RAYS = repeat(72, (n) => `M${polar(86, n / 72)}L${polar(n % 2 ? 93 : 99, n / 72)}`);
const SCROLLS = paired(`M0 22C-6 8-14 0-28 2C-46 4-50 30-34 33C-22 35-19 19-29 17Q-36 17-34 24
  M-5 2C-8-8-18-12-28-8M0-26C-2-34-6-38 0-48`);
const LEAVES = paired("M-3-2Q-20-10-20-26Q-6-20-3-2");

/**
 * @param {string} rank
 * @param {import("./deck.js").Suit} suit
 */
export function pips(rank, suit) {
  const { sides = [], middle = [] } = LAYOUTS[rank] ?? {};
  const height = rank === "A" ? ACE_HEIGHT : HEIGHT;
  const column = (/** @type {number} */ x, /** @type {number[]} */ rows) =>
    rows.map((row) => sign(suit, x, row * END, row > 0 ? -height : height));
  return [...column(-SIDE, sides), ...column(0, middle), ...column(SIDE, sides)];
}

/** Engraved, and set in a ring of rays. */
export function aceOfSpades() {
  return [
    line(BRONZE, 1, RAYS + disc(0, 0, 82)),
    solid(BRONZE, strewn("q2 11 9 14q-7 3-9 14q-2-11-9-14q7-3 9-14", "0-136,0 108")),
    beads(BRONZE, 3, 9, "M-18-122H-37M18-122H37M-18 122H-37M18 122H37"),
    solid(PAPER, SUITS.s.path, {
      transform: "translate(0 -6) scale(1.56)",
      stroke: PAPER,
      "stroke-width": 7,
    }),
    sign(SUITS.s, 0, -6, 156),
    moved(
      "translate(0 -4)",
      line(GOLD, 1.4, paired("M0-69C-19-40-60-18-60 17C-60 34-48 44-34 44C-18 44-8 36 0 20")),
      line(GOLD, 1.6, SCROLLS),
      solid(GOLD, `${LEAVES}M0 12Q-10-14 0-30Q10-14 0 12`),
    ),
  ];
}
