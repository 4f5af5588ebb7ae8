// The scoreboard. It works nothing out: it draws the cells that the server sends.

/** @import {Side} from "../lib/types.js" */
/** @import {Names, Roads} from "./types.js" */
import { find, findAll } from "../lib/dom.js";
import { createBeadPlate } from "./beads.js";
import { drawGrid } from "./grid.js";
import { askMarks, bigRoadMarks, DERIVED_ROADS, derivedMarks } from "./marks.js";
import { tellAsk, tellBigRoad, tellDerived, tellSpan } from "./words.js";

/** @typedef {{names: Names, onOpenCoup: (id: number) => void}} Options */

/** @type {Roads} */
const EMPTY = {
  bead_plate: [],
  big_road: [],
  big_eye_boy: [],
  small_road: [],
  cockroach_pig: [],
  ask: { banker: [null, null, null], player: [null, null, null] },
  counts: {},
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
    show(roads);
  }

  find(".road-open", root).addEventListener("click", openAll);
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
   * @param {string} words
   */
  function labelled(road, words) {
    /** @type {SVGSVGElement} */
    const picture = find(`[data-road="${road}"]`, board);
    picture.setAttribute("aria-label", `${picture.dataset.name}, ${words}`);
    return picture;
  }

  return (roads) => {
    showSummary(board, roads);
    showBeads(roads.bead_plate, roads.initials);
    const bigRoad = labelled("big_road", tellBigRoad(roads.big_road, names));
    drawGrid(bigRoad, roads.big_road, bigRoadMarks);
    for (const road of DERIVED_ROADS) {
      const picture = labelled(road, tellDerived(roads[road]));
      drawGrid(picture, roads[road], (cells) => derivedMarks(road, cells));
    }
  };
}

/**
 * @param {HTMLElement} board
 * @param {Roads} roads
 */
function showSummary(board, roads) {
  find(".road-span", board).textContent = tellSpan(roads.bead_plate);
  for (const count of findAll("[data-count]", board)) {
    count.textContent = `${roads.counts[count.dataset.count ?? ""] ?? 0}`;
  }
  for (const ask of findAll("[data-ask]", board)) {
    const colors = roads.ask[/** @type {Side} */ (ask.dataset.ask)];
    ask.setAttribute("aria-label", tellAsk(colors));
    ask.replaceChildren(...askMarks(colors));
  }
}
