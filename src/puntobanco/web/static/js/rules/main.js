// The rules page's pictures: its cards, and the roads that the server worked out as an example.

import "../cards/playing-card.js";
import { embedded, find } from "../lib/dom.js";
import { load } from "../lib/storage.js";
import {
  bigRoadMarks,
  CELL,
  DERIVED_ROADS,
  derivedMarks,
  ROWS,
  showShapeCue,
} from "../roads/marks.js";

/** @import { Roads } from "api" */

/**
 * Only the first column is fitted to the picture, so that the rest line up with its ruled grid.
 * @param {string} road
 * @param {Element[]} marks
 */
function draw(road, marks) {
  const picture = find(`[data-road="${road}"]`);
  picture.setAttribute("viewBox", `0 0 ${CELL} ${ROWS * CELL}`);
  picture.setAttribute("preserveAspectRatio", "xMinYMin");
  picture.replaceChildren(...marks);
}

/** @type {Roads} */
const roads = embedded("example-roads");
showShapeCue(Boolean(load("settings")?.shapes));
draw("big_road", bigRoadMarks(roads.big_road));
for (const road of DERIVED_ROADS) draw(road, derivedMarks(road, roads[road]));
