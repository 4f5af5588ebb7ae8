// The roads in words, for those who can't see them.

/** @import { Bead } from "api" */
/** @import { Color, Names } from "./types.js" */
import { listed, t, tn } from "../lib/words.js";
import { ROWS } from "./marks.js";

const RUNS_TOLD = 6;
export const COLOR_NAMES = { red: t("red"), blue: t("blue") };

/**
 * Which of the player's coups at the table this is, from 1.
 * @param {Bead} bead
 */
function coupNumber(bead) {
  return bead.column * ROWS + bead.row + 1;
}

/**
 * @param {Bead} bead
 * @param {Names} names
 */
export function describeBead(bead, names) {
  const facts = [bead.winner === "tie" ? names.tie : t("{hand} won", { hand: names[bead.winner] })];
  if (bead.player_pair) facts.push(t("{hand} pair", { hand: names.player }));
  if (bead.banker_pair) facts.push(t("{hand} pair", { hand: names.banker }));
  return t("Coup {number}: {facts}", { number: coupNumber(bead), facts: listed(facts, "unit") });
}

/**
 * @param {string} road Its name.
 * @param {string[]} marks Each in a word, oldest first.
 */
export function describeRoad(road, marks) {
  if (!marks.length) return t("{road}, empty", { road });
  /** @type {{mark: string, count: number}[]} */
  const runs = [];
  for (const mark of marks.toReversed()) {
    const run = runs.at(-1);
    if (run?.mark === mark) run.count += 1;
    else runs.push({ mark, count: 1 });
  }
  const told = runs.slice(0, RUNS_TOLD).map((run) => t("{count} {mark}", run));
  return t("{road}, newest first: {runs}", { road, runs: listed(told, "unit") });
}

/** @param {(Color | null)[]} colors */
export function describeAsk(colors) {
  const marks = colors.map((color) => (color ? COLOR_NAMES[color] : t("no mark")));
  return listed(marks, "unit");
}

/**
 * What the counts cover.
 * @param {Bead[]} beads
 */
export function describeSpan(beads) {
  const count = beads.length;
  if (!count) return t("No coups yet");
  if (coupNumber(beads[0]) > 1) return tn("Last {count} coup", "Last {count} coups", { count });
  return count === 1 ? t("1 coup") : t("All {count} coups", { count });
}
