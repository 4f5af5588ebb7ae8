// The courts' robes. Each is open along the card's waist, where it runs into its turned self.

import { sign } from "./deck.js";
import {
  BLACK,
  band,
  beads,
  disc,
  GOLD,
  line,
  moved,
  PAPER,
  paired,
  polar,
  repeat,
  shape,
  solid,
  star,
  strewn,
} from "./ink.js";

/** @typedef {import("./courts.js").Look} Look */
/** @typedef {import("./deck.js").Suit} Suit */

const SPARK = "q1 3 4 4q-3 1-4 4q-1-3-4-4q3-1 4-4";
const ERMINE_TAIL = "q1 4 3 7l-3-1.5l-3 1.5q2-3 3-7";

/**
 * @param {Look} look
 * @param {Suit} suit
 */
export function kingsRobe({ main, second }, suit) {
  const hem = paired("M-58-50C-84-42-94-22-94 1");
  const facing = paired("M-26-40Q-32-20-32 1");
  return [
    shape(main, "M-101 1C-101-32-86-54-40-63L0-70L40-63C86-54 101-32 101 1"),
    line(GOLD, 1.4, hem),
    solid(GOLD, paired(strewn(SPARK, "-82-12,-64-12,-73-26,-58-27"))),
    solid(second, "M-46 1L-38-50H38L46 1"),
    line(GOLD, 1, paired(repeat(6, (n) => `M-30 ${n * 8 - 46}L0 ${n * 8 - 32}`))),
    ...band(GOLD, 7, facing),
    line(main, 3, facing, { "stroke-dasharray": "3 3" }),
    shape(PAPER, paired("M-36 1Q-36-24-28-42L-10-52L-22-68Q-50-66-68-52Q-66-40-51-36Q-54-18-54 1")),
    solid(BLACK, paired(strewn(ERMINE_TAIL, "-45-12,-42-30,-54-52,-39-47,-40-61,-26-55"))),
    beads(BLACK, 8, 6.6, "M-29-42Q-20-27 0-27M29-42Q20-27 0-27"),
    beads(GOLD, 5.8, 6.6, "M-29-42Q-20-27 0-27M29-42Q20-27 0-27"),
    shape(GOLD, disc(0, -28, 12.5)),
    solid(PAPER, disc(0, -28, 10)),
    sign(suit, 0, -28, 14),
  ];
}

/**
 * @param {Look} look
 * @param {Suit} suit
 */
export function queensRobe({ main, second }, suit) {
  const edging = paired("M-30-54C-28-34-38-18-38 1");
  const stole = paired("M-42-53C-42-34-52-18-52 1");
  const pleat = (/** @type {number} */ n) => `M0 0L${polar(50, (n - 11) / 40)}`;
  return [
    moved(
      "translate(0 -66) scale(1.04 .96)",
      shape(PAPER, star(20, 50, 59)),
      line(BLACK, 0.5, repeat(23, pleat)),
      beads(second, 2.6, 7.383, "M0-47A47 47 0 0 1 0 47A47 47 0 0 1 0-47"),
    ),
    shape(
      main,
      "M-98 1C-98-14-92-20-88-24C-88-48-62-58-22-57H22C62-58 88-48 88-24C92-20 98-14 98 1",
    ),
    line(GOLD, 1.3, paired("M-52-52Q-78-46-81-25M-51-48Q-68-40-71-24M-50-42Q-59-34-61-22")),
    ...band(GOLD, 4, paired("M-89-24Q-70-25-52-18")),
    solid(GOLD, paired(strewn(SPARK, "-85-13,-68-12"))),
    solid(second, "M-38 1L-30-56H30L38 1"),
    solid(GOLD, paired(strewn(SPARK, "-20-34,-25-19,-27-4"))),
    ...band(PAPER, 14, stole),
    line(second, 8, stole, { "stroke-dasharray": "1.4 3" }),
    ...band(GOLD, 5, edging),
    ...band(GOLD, 6, "M-28-50Q0-26 28-50"),
    beads(main, 3, 6, "M-25-47.5Q0-28 26-48"),
    sign(suit, 0, -25, 15, GOLD),
  ];
}

/**
 * @param {Look} look
 * @param {Suit} suit
 */
export function jacksRobe({ main, second }, suit) {
  const wing = paired("M-48-57C-60-40-58-20-58 1");
  const placket = paired("M-17-54C-24-36-24-18-24 1");
  return [
    shape(second, "M-99 1C-99-30-88-48-50-56L0-64L50-56C88-48 99-30 99 1"),
    line(GOLD, 2.4, paired("M-56-47Q-70-30-70 1M-56-50Q-80-36-80 1M-56-52Q-90-42-90 1")),
    shape(main, "M-58 1C-58-20-60-40-48-57L0-66L48-57C60-40 58-20 58 1"),
    ...band(PAPER, 8, wing),
    line(BLACK, 4, wing, { "stroke-dasharray": "4 4" }),
    solid(PAPER, "M-24 1C-24-18-24-36-17-58H17C24-36 24-18 24 1"),
    line(second, 2.4, paired(repeat(6, (n) => `M-22 ${n * 8 - 54}L0 ${n * 8 - 44}`))),
    ...band(GOLD, 5, placket),
    sign(suit, -38, -36, 17, GOLD),
    sign(suit, 38, -36, 17, GOLD),
    solid(GOLD, paired(strewn(SPARK, "-40-18"))),
  ];
}
