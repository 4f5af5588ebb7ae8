// The courts' heads, looking right, with the origin between the eyes.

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
  RED,
  SKIN,
  shape,
  solid,
} from "./ink.js";

/** @typedef {import("./courts.js").Look} Look */

const BLUSH = "#f3c0ab";
const NECK = "M-13 20C-12 34-13 40-18 46Q0 58 17 46C12 40 11 34 12 20Z";
const LIPS = "M0 23Q3.5 20 6 21.4Q8.5 20 11.5 22.6Q6.5 28.6 0 23Z";

/** @param {string} lips their colour */
function threeQuarterFace(lips) {
  return [
    shape(SKIN, "M-20-22H20C22-12 22-6 21-1C23 8 21 18 16 26C13 32 9 35 4 35C-6 34-17 25-20 10Z"),
    solid(BLUSH, `${disc(-8, 13, 5)}M20 9C15 9 15 17 18.5 18Z`),
    solid(PAPER, "M-13 1Q-6-5 0 1Q-6 5-13 1M10.5 1Q15-4.5 20 .5Q15 4.5 10.5 1"),
    solid(BLACK, disc(-5, 0.2, 2.6) + disc(16, 0.2, 2.3)),
    line(BLACK, 1.5, "M-14 1Q-6-5.5 0 1M10.5 1Q15-5 20.5 .5M-15-6Q-7-11 1-6.5M20-7Q13-10 9-5.5"),
    line(
      BLACK,
      0.9,
      "M9-5.5C7 0 10 8 12.5 13Q11 16 7.5 16Q5 14 2.5 15M-11 2.5Q-6 5-1 2M12 2.5Q16 4 19 2",
    ),
    solid(lips, LIPS),
    line(BLACK, 0.7, "M-1.5 21.8Q6 25.4 12.5 21.6"),
  ];
}

function profile() {
  return [
    shape(
      SKIN,
      `M-20-22H19C21-13 22-8 21-3L28 12Q27 15.5 22 16L23.5 21L21.5 23L22.5 25.5L20 28
      C22 34 18 37 12 36C0 34-17 26-20 10Z`,
    ),
    solid(BLUSH, disc(4, 14, 5.5)),
    solid(PAPER, "M4 1Q10-4 16-1L15 3Q9 4 4 1"),
    solid(BLACK, disc(13, 0.3, 2.5)),
    line(BLACK, 1.5, "M3 1Q10-4.5 16.5-1.5M1-6Q10-11 19-6.5"),
    solid(RED, "M15 23L23 20.5L21.5 23L22 26Q18 26 15 23"),
    line(BLACK, 0.9, "M6 2.5Q11 4.5 15 3M23 13.5Q18 15 19 10.5M14 22.8L21.5 23"),
  ];
}

/** @param {Look} look */
export function kingsHead({ hair, second, ornate }) {
  const tip = ornate ? "C26 28 24 44 16 56Q8 52 5 45Q1 53-7 56" : "C26 28 20 46 5 58Q-2 55-7 50";
  const points = ornate
    ? "M-23-22L-33-48Q-22-36-16-36Q-9-42 0-52Q9-42 16-36Q22-36 33-48L23-22Z"
    : "M-23-22L-33-47L-20-35L-17-50L-7-36L0-52L7-36L17-50L20-35L33-47L23-22Z";
  return [
    shape(hair, "M-22-20C-33-8-27 10-35 22L-26 40H25L33 22C27 10 31-8 22-20Z"),
    shape(hair, disc(-31, 31, 9) + disc(29, 31, 8)),
    line(
      BLACK,
      0.9,
      `M-24-10C-28 2-24 12-29 22M25-8Q25 12 28 23M-25 25C-20 36-36 39-36 30Q-33 25-30 31
      M24 26C20 36 34 38 34 30Q31 26 28 31`,
    ),
    ...threeQuarterFace(SKIN),
    shape(hair, "M-23-20H-13C-19-10-15 2-19 14C-25 6-24-8-23-20Z"),
    shape(hair, `M-19 7C-14 17-9 20-3 20H15Q21 17 22 9${tip}C-17 42-23 26-19 7Z`),
    line(
      BLACK,
      0.8,
      "M-15 24Q-13 38-6 46M-7 30Q-6 39-2 45M1 32V40M9 32Q10 39 8 45M17 29Q17 37 14 44",
    ),
    solid(RED, "M0 23H12Q6 31 0 23"),
    shape(hair, "M7 17C1 15-4 22-13 22C-7 29 4 25 7 21C10 25 18 27 23 21C16 22 12 15 7 17Z"),
    shape(second, "M-24-24C-30-54 30-54 24-24Z"),
    shape(GOLD, points),
    shape(PAPER, disc(-33, -48, 3) + disc(0, -52, 3.4) + disc(33, -48, 3)),
    shape(RED, "M0-42L4-35L0-29L-4-35Z"),
    ...band(GOLD, 8, "M-25-19Q0-25 25-19"),
    beads(second, 4.6, 10, "M-20-20Q0-24 21-20"),
  ];
}

/** @param {Look} look */
export function queensHead({ hair, main, second, ornate }) {
  const tiara = ornate
    ? "M-20-24Q-30-34-27-43Q-17-41-12-31Q-12-43 0-51Q12-43 12-31Q17-41 27-43Q30-34 20-24Q0-30-20-24Z"
    : "M-20-24L-28-42Q-17-29-14-47Q-6-31 0-51Q6-31 14-47Q17-29 28-42L20-24Q0-30-20-24Z";
  return [
    shape(
      hair,
      `M0-31C-26-31-33-12-30 2C-28 12-38 18-35 29C-33 36-39 42-34 49C-26 56-14 48-14 38H14
      C14 48 25 55 32 48C37 42 31 36 33 28C35 18 27 12 29 2C31-12 26-31 0-31Z`,
    ),
    line(
      BLACK,
      0.8,
      `${paired("M-26 6C-25 14-32 20-29 29S-33 42-29 47")}
      ${paired("M-21 16C-26 24-22 28-23 34S-27 42-23 46")}`,
    ),
    shape(SKIN, "M-10 20C-8 36-10 42-20 47L-24 55Q0 74 24 55L20 47C10 42 9 36 10 20Z"),
    beads(BLACK, 5.6, 4.8, "M-12 43Q0 55 13 42"),
    beads(PAPER, 4, 4.8, "M-12 43Q0 55 13 42"),
    shape(second, "M0 52L3.5 57L0 62L-3.5 57Z"),
    moved("scale(.95 .96)", ...threeQuarterFace(RED)),
    shape(hair, "M5-21C0-11-14-13-19 8C-30 0-26-28 0-29C22-29 29-12 22 2C21-10 11-11 5-21Z"),
    line(BLACK, 0.8, "M2-23C-6-15-17-17-21-1M-6-24Q-18-21-22-11M8-23Q19-16 22-8"),
    shape(PAPER, "M-19 11C-25 20-21 22-19 22S-13 20-19 11Z"),
    shape(GOLD, tiara),
    shape(PAPER, disc(-27.5, -43, 2.7) + disc(0, -51, 3) + disc(27.5, -43, 2.7)),
    shape(main, "M0-41Q6-33 0-30Q-6-33 0-41Z"),
    ...band(second, 4.5, "M-22-22Q0-31 22-22"),
    beads(PAPER, 2.6, 5.5, "M-19-23.2Q0-30 20-23"),
  ];
}

/** @param {Look} look */
export function jacksHead({ hair, main, second, ornate }) {
  return [
    shape(hair, "M-20-20H10V26H-20Z"),
    ...(ornate ? [shape(hair, "M20-20C30-8 24 8 30 20C32 31 18 34 12 26Z")] : []),
    shape(SKIN, NECK),
    ...band(PAPER, 9, "M-21 40Q0 52 20 40"),
    line(BLACK, 8, "M-21 40Q0 52 20 40", { "stroke-dasharray": ".8 3.5" }),
    ...(ornate ? threeQuarterFace("#cf6a62") : profile()),
    shape(
      hair,
      `M-24-20H20V-14Q2-10-10-14C-18-4-12 10-14 22C-15 36-38 36-36 22C-28 12-33-6-24-20Z`,
    ),
    line(
      BLACK,
      0.8,
      "M-18-12C-23 0-17 12-19 22C-21 30-31 30-31 23Q-27 19-25 24M-24-10Q-26 4-26 15",
    ),
    shape(main, "M-26-19C-46-24-38-42-14-44C10-50 40-42 36-29Q33-22 22-20Z"),
    line(GOLD, 1.2, "M-2-25Q0-36 6-43M9-25Q14-34 19-41M18-25Q26-30 30-36"),
    ...band(second, 7, "M-27-16Q0-25 24-19"),
    beads(GOLD, 3, 7, "M-22-17.5Q0-24 23-19"),
    shape(
      PAPER,
      "M-10-25C-8-48-30-60-48-50C-58-44-59-30-54-20Q-52-28-48-31L-46-26Q-43-34-38-35L-36-30Q-22-36-10-25Z",
    ),
    line(BLACK, 0.8, "M-10-25C-20-46-42-50-52-35M-20-37L-21-45M-28-42L-31-50M-37-43L-43-48"),
    shape(GOLD, disc(-10, -24, 5)),
    solid(RED, disc(-10, -24, 2.3)),
  ];
}
