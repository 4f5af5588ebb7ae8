// The back of every card: an engine-turned rosette on a lattice, inside an ivory border.

import {
  beads,
  disc,
  GOLD,
  line,
  outline,
  PAPER,
  polar,
  repeat,
  solid,
  star,
  strewn,
  WINE,
} from "./ink.js";

const DEEP = "#560b1a";
const CELL = 24;
const [COLUMNS, ROWS] = [8, 12];
const [LEFT, TOP] = [(-COLUMNS * CELL) / 2, (-ROWS * CELL) / 2];

/** @param {(x: number, y: number) => string} figure path data from a cell's top left corner */
function tiled(figure) {
  return repeat(COLUMNS * ROWS, (n) =>
    figure(LEFT + (n % COLUMNS) * CELL, TOP + Math.floor(n / COLUMNS) * CELL),
  );
}

const LATTICE = tiled((x, y) => `M${x + 12} ${y}q3 9 12 12q-9 3-12 12q-3-9-12-12q9-3 12-12`);
const STUDS = tiled((x, y) => `M${x + 12} ${y + 9}l3 3l-3 3l-3-3z`);
const ROSETTE = repeat(36, (n) => {
  const at = (/** @type {number} */ radius, /** @type {number} */ step) =>
    polar(radius, (n + step) / 36);
  return `M${at(26, 0)}Q${at(52, 5)} ${at(62, 0)}Q${at(52, -5)} ${at(26, 0)}`;
});
const CARTOUCHE = "M0-116C14-84 80-66 80 0S14 84 0 116C-14 84-80 66-80 0S-14-84 0-116Z";

export function back() {
  return [
    solid(WINE, outline(12, 7)),
    line("#c98a52", 0.9, LATTICE),
    solid(GOLD, STUDS),
    line(DEEP, 11, outline(23.5, 1)),
    line(GOLD, 1.3, outline(18, 3) + outline(29, 0)),
    beads(GOLD, 3, 7.028, outline(23.5, 0)),
    solid(DEEP, CARTOUCHE, { stroke: GOLD, "stroke-width": 2.4 }),
    line(GOLD, 0.8, CARTOUCHE, { transform: "scale(.92)" }),
    line(GOLD, 0.7, ROSETTE + disc(0, 0, 65)),
    solid(GOLD, strewn("q2 9 9 11q-7 2-9 11q-2-9-9-11q7-2 9-11", "0-93,0 71")),
    solid(WINE, disc(0, 0, 26), { stroke: GOLD, "stroke-width": 2 }),
    solid(GOLD, star(4, 18, 4), { transform: "rotate(45)" }),
    solid(PAPER, star(4, 23, 5)),
    solid(WINE, disc(0, 0, 3)),
  ];
}
