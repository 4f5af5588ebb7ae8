// The scoreboard. It works nothing out: it draws the cells that the server sends.

import { find, findAll } from "../lib/dom.js";
import { createBeadPlate } from "./beads.js";
import { askMarks, bigRoadMarks, CELL, DERIVED_ROADS, derivedMarks, ROWS } from "./marks.js";
import { COLOR_NAMES, describeAsk, describeRoad, describeSpan } from "./words.js";

/** @import { Roads } from "api" */
/** @import { Side } from "../lib/types.js" */
/** @import { Cell, Names } from "./types.js" */

/** @typedef {{names: Names, onOpenCoup: (id: number) => void}} Options */

/** @type {Roads} */
const EMPTY = {
  bead_plate: [],
  big_road: [],
  big_eye_boy: [],
  small_road: [],
  cockroach_pig: [],
  ask: { banker: [null, null, null], player: [null, null, null] },
  counts: { coups: 0, banker: 0, player: 0, tie: 0, banker_pair: 0, player_pair: 0 },
  initials: { banker: "", player: "", tie: "" },
};

/**
 * @param {HTMLElement} root
 * @param {Options} options
 */
export function createBoard(root, options) {
  /** @type {HTMLDialogElement} */
  const dialog = find("dialog", root);
  let roads = EMPTY;

  // One board is in the page and one in the dialog. Each draws again when its size changes.
  const draws = findAll(".road-board", root).map((board) => {
    const draw = createView(board, options);
    new ResizeObserver(() => draw(roads)).observe(board);
    return draw;
  });

  /** @param {Roads | null} latest */
  function show(latest) {
    roads = latest ?? EMPTY;
    for (const draw of draws) draw(roads);
  }

  function openAll() {
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    show(roads);
  }

  // The whole strip is its button's target, except for a bead, which opens its own coup.
  find(".road-strip", root).addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.matches("[data-coup]"))) openAll();
  });
  return { show, openAll };
}

/**
 * @param {HTMLElement} board
 * @param {Options} options
 * @returns {(roads: Roads) => void}
 */
function createView(board, { names, onOpenCoup }) {
  const showBeads = createBeadPlate(find(".beads", board), names, onOpenCoup);

  /**
   * @param {string} road
   * @param {string[]} marks Each in a word, oldest first.
   */
  function labelled(road, marks) {
    /** @type {SVGSVGElement} */
    const picture = find(`[data-road="${road}"]`, board);
    picture.setAttribute("aria-label", describeRoad(picture.dataset.name ?? "", marks));
    return picture;
  }

  return (roads) => {
    showSummary(board, roads);
    showBeads(roads.bead_plate, /** @type {Names} */ (roads.initials));
    const bigRoad = labelled(
      "big_road",
      roads.big_road.map((cell) => names[cell.winner]),
    );
    drawGrid(bigRoad, roads.big_road, bigRoadMarks);
    for (const road of DERIVED_ROADS) {
      const picture = labelled(
        road,
        roads[road].map((cell) => COLOR_NAMES[cell.color]),
      );
      drawGrid(picture, roads[road], (cells) => derivedMarks(road, cells));
    }
  };
}

/**
 * @param {HTMLElement} board
 * @param {Roads} roads
 */
function showSummary(board, roads) {
  find(".road-span", board).textContent = describeSpan(roads.bead_plate);
  for (const count of findAll("[data-count]", board)) {
    count.textContent = `${roads.counts[/** @type {keyof Roads["counts"]} */ (count.dataset.count)]}`;
  }
  for (const ask of findAll("[data-ask]", board)) {
    const colors = roads.ask[/** @type {Side} */ (ask.dataset.ask)];
    ask.setAttribute("aria-label", describeAsk(colors));
    ask.replaceChildren(...askMarks(colors));
  }
}

/**
 * Draw the columns that fit, and nothing if the road is hidden.
 * @template {Cell} T
 * @param {SVGSVGElement} picture
 * @param {T[]} cells In the order played.
 * @param {(cells: T[]) => Element[]} marks
 */
function drawGrid(picture, cells, marks) {
  const { width, height } = picture.getBoundingClientRect();
  if (!width || !height) return picture.replaceChildren();
  // Half a pixel's grace, or a rounded width would lose a column.
  const columns = Math.max(1, Math.floor(((width + 0.5) * ROWS) / height));
  const first = firstColumn(cells, columns);
  const inView = cells
    .map((cell) => ({ ...cell, column: cell.column - first }))
    .filter((cell) => cell.column >= 0 && cell.column < columns);
  picture.setAttribute("viewBox", `0 0 ${(width / height) * ROWS * CELL} ${ROWS * CELL}`);
  picture.style.setProperty("--pixel", `${(ROWS * CELL) / height}px`);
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
