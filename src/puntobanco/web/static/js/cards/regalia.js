// What the courts hold, upright, with the origin in the grip of the hand.

import {
  BLACK,
  band,
  beads,
  disc,
  GOLD,
  line,
  moved,
  NAVY,
  PAPER,
  paired,
  polar,
  RED,
  repeat,
  SKIN,
  shape,
  star,
} from "./ink.js";

const STEEL = "#d5dde3";
const LEAF = "#3c7d5c";

/** @param {number} height */
function staff(height) {
  const d = `M0 22V${-height}`;
  return [...band(GOLD, 4.5, d), line(BLACK, 4.5, d, { "stroke-dasharray": ".8 7" })];
}

function stem() {
  return [
    ...band(LEAF, 2, "M0 18C-2-10 4-40 0-70"),
    shape(LEAF, "M1-24Q3-46 21-48Q20-28 1-24ZM1-36Q-16-38-18-56Q-2-54 1-36Z"),
  ];
}

/**
 * Path data for a flower of five round petals.
 * @param {number} radius where they meet
 * @param {number} r each petal's
 */
function petals(radius, r) {
  return `M0 ${-radius}${repeat(5, (n) => `A${r} ${r} 0 1 1 ${polar(radius, (n + 1) / 5)}`)}Z`;
}

export function sword() {
  return [
    shape(STEEL, "M-7-18V-102L0-120L7-102V-18Z"),
    line(BLACK, 0.8, "M0-24V-106"),
    ...band(NAVY, 5, "M0-14V14"),
    shape(GOLD, `M-20-24Q0-14 20-24L21-18Q0-7-21-18Z${disc(0, 17, 5)}`),
    shape(RED, disc(0, -17, 4) + disc(-20, -22, 3.4) + disc(20, -22, 3.4)),
  ];
}

export function sceptre() {
  return [
    ...staff(80),
    shape(GOLD, paired("M0-82C-4-104-22-104-20-92Q-18-86-13-89Q-8-92-5-82")),
    shape(GOLD, "M0-119C11-106 7-96 3-82H-3C-7-96-11-106 0-119Z"),
    ...band(RED, 4, "M-10-81H10"),
    shape(NAVY, disc(0, -70, 6) + disc(0, -36, 5)),
  ];
}

export function axe() {
  return [
    shape(STEEL, paired("M0-94Q-10-94-16-108C-28-96-28-76-16-64Q-10-78 0-78")),
    line(BLACK, 0.8, paired("M-15-100Q-23-86-15-72")),
    ...staff(104),
    shape(GOLD, "M0-119L5-107L0-101L-5-107Z"),
    shape(RED, disc(0, -86, 5)),
  ];
}

export function orb() {
  return [
    ...staff(70),
    moved("translate(0 -108)", shape(GOLD, star(4, 11, 3))),
    shape(RED, disc(0, -84, 15)),
    ...band(GOLD, 4, "M0-99V-82M-15-85Q0-79 15-85"),
    shape(GOLD, "M-9-70H9L3-61H-3Z"),
  ];
}

export function rose() {
  return [
    ...stem(),
    moved(
      "translate(0 -82)",
      shape(LEAF, star(5, 24, 10)),
      shape(RED, petals(12, 8.5)),
      moved("rotate(36)", shape(PAPER, petals(7, 5))),
      shape(GOLD, disc(0, 0, 5)),
    ),
  ];
}

export function lily() {
  return [
    ...stem(),
    shape(PAPER, "M0-112C13-98 9-82 0-68C-9-82-13-98 0-112Z"),
    shape(PAPER, paired("M0-66C-2-92-16-104-24-88C-12-90-12-70 0-66Z")),
    line(BLACK, 0.8, "M0-78V-100"),
    shape(GOLD, `M-6-70H6L0-60Z${disc(-12, -106, 2.5)}${disc(12, -106, 2.5)}`),
  ];
}

export function tulip() {
  return [
    ...stem(),
    shape(GOLD, "M0-110Q16-94 0-70Q-16-94 0-110Z"),
    shape(RED, paired("M0-68C-20-68-14-90-19-104C-4-98 0-86 0-68Z")),
    line(GOLD, 1, paired("M-5-74Q-10-82-12-93")),
  ];
}

export function mirror() {
  return [
    ...staff(56),
    moved(
      "translate(0 -80) scale(1 1.3)",
      shape(GOLD, star(12, 20, 25)),
      shape(STEEL, disc(0, 0, 14)),
      line(PAPER, 2, "M-8 2L3-9M-5 7L8-6"),
    ),
    shape(RED, disc(0, -52, 4.5) + disc(0, -109, 3.5)),
  ];
}

export function halberd() {
  return [
    shape(STEEL, "M0-92Q10-90 16-102C27-90 27-74 16-62Q10-76 0-74L-8-78L-20-76Q-14-88 0-92Z"),
    ...staff(96),
    shape(STEEL, "M0-120L6-102L0-94L-6-102Z"),
    shape(RED, "M-3-66H3L7-50H-7Z"),
  ];
}

export function pennon() {
  return [
    shape(RED, "M2-96Q14-100 27-94L17-81L27-66Q14-72 2-68Z"),
    line(GOLD, 3, "M2-82Q10-84 17-81"),
    ...staff(100),
    shape(STEEL, "M0-120Q10-104 0-98Q-10-104 0-120Z"),
  ];
}

export function key() {
  return [
    shape(GOLD, "M0-110H19V-103H12V-98H19V-92H12V-87H19V-80H0Z"),
    ...staff(114),
    ...band(GOLD, 3.5, disc(-8, -32, 6) + disc(8, -32, 6) + disc(0, -44, 6)),
    shape(RED, disc(0, -115, 4) + disc(0, -35, 4)),
  ];
}

export function laurel() {
  const leaves = (/** @type {number} */ n) => `M0 ${-24 - 17 * n}q-16-2-18-19q16 2 18 19`;
  return [
    ...band(GOLD, 2, "M0 18V-96"),
    shape(LEAF, `${paired(repeat(4, leaves))}M0-90Q-11-104 0-118Q11-104 0-90Z`),
    beads(RED, 6, 17, "M0-25V-94"),
  ];
}

/** @param {string} sleeve its colour */
export function hand(sleeve) {
  return [
    shape(sleeve, "M17 2C27 12 27 28 21 38Q8 34 3 14Z"),
    line(GOLD, 1.2, "M17 12Q22 22 20 32M11 17Q13 25 17 31"),
    shape(PAPER, "M10-4L21 3Q18 16 3 20L1 9Z"),
    beads(sleeve, 1.8, 3.6, "M17.5 4Q15 13 4 17"),
    shape(SKIN, "M-6-9H4C12-9 15 0 12 6Q9 12 2 11H-5Q-9 9-7 6Q-11 4-8 1Q-11-2-8-4Q-10-8-6-9Z"),
    line(BLACK, 0.8, "M-8-4H2M-8 1H2M-7 6H2"),
  ];
}
