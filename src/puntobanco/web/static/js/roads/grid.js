// One road's grid: as many columns as fit, following the newest.

/** @import {Cell} from "./types.js" */
import { find } from "../lib/dom.js";
import { CELL, ROWS } from "./marks.js";

/**
 * Draw the columns that fit, and nothing if the road is hidden.
 * @template {Cell} T
 * @param {SVGSVGElement} picture
 * @param {T[]} cells In the order played.
 * @param {(cells: T[]) => Element[]} marks
 */
export function drawGrid(picture, cells, marks) {
  const { width, height } = picture.getBoundingClientRect();
  if (!width || !height) return picture.replaceChildren();
  // Half a pixel's grace, or a rounded width would lose a column.
  const columns = Math.max(1, Math.floor(((width + 0.5) * ROWS) / height));
  const first = firstColumn(cells, columns);
  const inView = cells
    .map((cell) => ({ ...cell, column: cell.column - first }))
    .filter((cell) => cell.column >= 0 && cell.column < columns);
  picture.setAttribute("viewBox", `0 0 ${(width / height) * ROWS * CELL} ${ROWS * CELL}`);
  picture.replaceChildren(...marks(inView));
  giveWay(picture, inView);
}

/**
 * A name printed on the grid makes way for any mark that reaches it.
 * @param {SVGSVGElement} picture
 * @param {Cell[]} inView
 */
function giveWay(picture, inView) {
  const name = find(".road-name", picture.closest(".road") ?? picture);
  const [grid, box] = [picture.getBoundingClientRect(), name.getBoundingClientRect()];
  const side = grid.height / ROWS;
  const reaches = (/** @type {Cell} */ cell) =>
    grid.left + cell.column * side < box.right && grid.top + (cell.row + 1) * side > box.top + 2;
  name.classList.toggle("covered", inView.some(reaches));
}

/**
 * Keep a column free on the right, unless a long tail would push the newest mark out of view.
 * @param {Cell[]} cells
 * @param {number} columns
 */
function firstColumn(cells, columns) {
  const rightmost = Math.max(0, ...cells.map((cell) => cell.column));
  const newest = cells.at(-1)?.column ?? 0;
  return Math.max(0, Math.min(rightmost + 2 - columns, newest - Math.floor(columns / 4)));
}
