// The marks, as SVG paths. Each kind in a road is one path, so a road's DOM never grows.
// Red is round or rises and blue is square or falls, so colour is never the only signal.

/** @import { BigRoadCell, DerivedCell } from "api" */
/** @import { Cell, Color, DerivedRoad } from "./types.js" */
import { svg } from "../lib/dom.js";

/** A cell's side, in the units that marks are drawn in. */
export const CELL = 20;
export const ROWS = 6;
/** @type {DerivedRoad[]} */
export const DERIVED_ROADS = ["big_eye_boy", "small_road", "cockroach_pig"];

// Each shape starts from its cell's centre.
/** @param {number} r */
const circle = (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
/** @param {number} r */
const square = (r) => {
  const [side, corner] = [2 * r - 4, "a2 2 0 0 1"];
  const edges = [`h${side}${corner} 2 2`, `v${side}${corner} -2 2`, `h${-side}${corner} -2 -2`];
  return `m${2 - r} ${-r}${edges.join("")}v${-side}${corner} 2 -2z`;
};
/** @param {number} r */
const rising = (r) => `m${-r} ${r}l${2 * r} ${-2 * r}`;
/** @param {number} r */
const falling = (r) => `m${-r} ${-r}l${2 * r} ${2 * r}`;

const DERIVED_SHAPES = {
  big_eye_boy: { style: "ring", red: circle(6.4), blue: square(6) },
  small_road: { style: "dot", red: circle(7), blue: square(6.4) },
  cockroach_pig: { style: "slash", red: rising(5.5), blue: falling(5.5) },
};

/** @param {BigRoadCell[]} cells */
export function bigRoadMarks(cells) {
  /** @type {(style: string, shape: string, has: (cell: BigRoadCell) => boolean) => Element} */
  const layer = (style, shape, has) => path(style, shape, cells.filter(has));
  return [
    layer("win red", circle(6.9), (cell) => cell.winner === "banker"),
    layer("win blue", square(6.5), (cell) => cell.winner === "player"),
    layer("tied", rising(7), (cell) => cell.ties > 0),
    layer("pair red", `m-6 -6${circle(2.9)}`, (cell) => cell.banker_pair),
    layer("pair blue", `m6 6${circle(2.9)}`, (cell) => cell.player_pair),
    ...cells
      .filter((cell) => cell.ties > 1)
      .map((cell) => svg("text", { x: centre(cell.column), y: centre(cell.row) }, `${cell.ties}`)),
  ];
}

/**
 * @param {DerivedRoad} road
 * @param {DerivedCell[]} cells
 */
export function derivedMarks(road, cells) {
  const shapes = DERIVED_SHAPES[road];
  return /** @type {Color[]} */ (["red", "blue"]).map((color) => {
    const own = cells.filter((cell) => cell.color === color);
    return path(`${shapes.style} ${color}`, shapes[color], own);
  });
}

/**
 * One mark for each derived road, side by side, or a dash where a road would gain none.
 * @param {(Color | null)[]} colors
 */
export function askMarks(colors) {
  return DERIVED_ROADS.map((road, index) => {
    const [color, shapes] = [colors[index], DERIVED_SHAPES[road]];
    const cells = [{ column: index * 1.3, row: 0 }];
    return color
      ? path(`${shapes.style} ${color}`, shapes[color], cells)
      : path("unmarked", "m-3 0h6", cells);
  });
}

/**
 * @param {string} style
 * @param {string} shape
 * @param {Cell[]} cells
 */
function path(style, shape, cells) {
  const d = cells.map((cell) => `M${centre(cell.column)} ${centre(cell.row)}${shape}`).join("");
  return svg("path", { class: style, d });
}

/** @param {number} index */
function centre(index) {
  return (index + 0.5) * CELL;
}
