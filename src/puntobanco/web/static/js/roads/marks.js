// The marks, as SVG paths. Each kind in a road is one path, so a road's DOM never grows.
// Blue is drawn twice: in red's shape, as is the custom, and in a shape of its own, as a cue for
// those who can't tell the colours apart. The stylesheet shows one of the two.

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

const WIN = { style: "win", usual: circle(7.2), cue: square(6.8) };
const DERIVED_SHAPES = {
  big_eye_boy: { style: "ring", usual: circle(7), cue: square(6.6) },
  small_road: { style: "dot", usual: circle(8), cue: square(7.4) },
  cockroach_pig: { style: "slash", usual: rising(6.4), cue: falling(6.4) },
};

/** @param {BigRoadCell[]} cells */
export function bigRoadMarks(cells) {
  /** @type {(style: string, shape: string, has: (cell: BigRoadCell) => boolean) => Element} */
  const layer = (style, shape, has) => path(style, shape, cells.filter(has));
  const wins = (/** @type {string} */ side) => cells.filter((cell) => cell.winner === side);
  return [
    ...colored(WIN, "red", wins("banker")),
    ...colored(WIN, "blue", wins("player")),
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
  return /** @type {Color[]} */ (["red", "blue"]).flatMap((color) => {
    const own = cells.filter((cell) => cell.color === color);
    return colored(DERIVED_SHAPES[road], color, own);
  });
}

/**
 * One mark for each derived road, side by side, or a dash where a road would gain none.
 * @param {(Color | null)[]} colors
 */
export function askMarks(colors) {
  return DERIVED_ROADS.flatMap((road, index) => {
    const color = colors[index];
    const cells = [{ column: index * 1.1, row: 0 }];
    return color ? colored(DERIVED_SHAPES[road], color, cells) : path("unmarked", "m-3 0h6", cells);
  });
}

/** @param {boolean} wanted Whether blue marks take their own shapes, on every road of the page. */
export function showShapeCue(wanted) {
  document.documentElement.classList.toggle("shape-cue", wanted);
}

/**
 * @param {typeof WIN} shapes
 * @param {Color} color
 * @param {Cell[]} cells
 */
function colored({ style, usual, cue }, color, cells) {
  if (color === "red") return [path(`${style} red`, usual, cells)];
  return [path(`${style} blue usual`, usual, cells), path(`${style} blue cue`, cue, cells)];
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
