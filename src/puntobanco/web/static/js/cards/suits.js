// The four suits, each drawn about 100 units high around the origin.

import { BLACK, RED, solid } from "./ink.js";

/** @typedef {{ name: string, colour: string, path: string }} Suit */

/** @type {Record<string, Suit>} */
export const SUITS = {
  s: {
    name: "spades",
    colour: BLACK,
    path: `M0-52C11-29 43-14 43 12C43 26 33 34 22 34C14 34 7 30 3 23C4 36 8 45 17 50H-17
      C-8 45-4 36-3 23C-7 30-14 34-22 34C-33 34-43 26-43 12C-43-14-11-29 0-52Z`,
  },
  h: {
    name: "hearts",
    colour: RED,
    path: `M0 50C-11 25-45 4-45-22C-45-37-35-46-23-46C-12-46-3-39 0-27C3-39 12-46 23-46
      C35-46 45-37 45-22C45 4 11 25 0 50Z`,
  },
  d: {
    name: "diamonds",
    colour: RED,
    path: "M0-53Q17-24 41 0Q17 24 0 53Q-17 24-41 0Q-17-24 0-53Z",
  },
  c: {
    name: "clubs",
    colour: BLACK,
    path: `M-9-7A22.5 22.5 0 1 1 9-7L10-5A22 22 0 1 1 3 19C4 35 8 45 17 50H-17
      C-8 45-4 35-3 19A22 22 0 1 1-10-5Z`,
  },
};

/**
 * A suit's sign.
 * @param {Suit} suit
 * @param {number} x
 * @param {number} y
 * @param {number} height negative for upside down
 * @param {string} [colour]
 */
export function sign(suit, x, y, height, colour = suit.colour) {
  return solid(colour, suit.path, { transform: `translate(${x} ${y}) scale(${height / 100})` });
}
