// The roads in words, for those who can't see them.

/** @import {Bead, BigRoadCell, Color, DerivedCell, Names} from "./types.js" */
import { ROWS } from "./marks.js";

const RUNS_TOLD = 6;

/**
 * Which of the player's coups at the table this is, from 1.
 * @param {Bead} bead
 */
export function coupNumber(bead) {
  return bead.column * ROWS + bead.row + 1;
}

/**
 * @param {Bead} bead
 * @param {Names} names
 */
export function describeBead(bead, names) {
  const facts = [bead.winner === "tie" ? names.tie : `${names[bead.winner]} won`];
  if (bead.player_pair) facts.push(`${names.player} pair`);
  if (bead.banker_pair) facts.push(`${names.banker} pair`);
  return `Coup ${coupNumber(bead).toLocaleString("en")}: ${facts.join(", ")}`;
}

/**
 * @param {BigRoadCell[]} cells
 * @param {Names} names
 */
export function describeBigRoad(cells, names) {
  return describeRuns(cells.map((cell) => names[cell.winner]));
}

/** @param {DerivedCell[]} cells */
export function describeDerived(cells) {
  return describeRuns(cells.map((cell) => cell.color));
}

/** @param {(Color | null)[]} colors */
export function describeAsk(colors) {
  return colors.map((color) => color ?? "no mark").join(", ");
}

/**
 * What the counts cover.
 * @param {Bead[]} beads
 */
export function describeSpan(beads) {
  if (!beads.length) return "No coups yet";
  if (coupNumber(beads[0]) > 1) return `Last ${beads.length} coups`;
  return beads.length === 1 ? "1 coup" : `All ${beads.length} coups`;
}

/** @param {string[]} marks */
function describeRuns(marks) {
  /** @type {{mark: string, length: number}[]} */
  const runs = [];
  for (const mark of marks.toReversed()) {
    const run = runs.at(-1);
    if (run?.mark === mark) run.length += 1;
    else runs.push({ mark, length: 1 });
  }
  const told = runs.slice(0, RUNS_TOLD).map((run) => `${run.length} ${run.mark}`);
  return told.length ? `newest first: ${told.join(", ")}` : "empty";
}
