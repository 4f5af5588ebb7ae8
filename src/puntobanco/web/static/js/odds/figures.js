// Filling the calculator's tables from one answer.

import { RANKS } from "../cards/deck.js";
import { figure } from "../lib/counts.js";
import { find, findAll, html } from "../lib/dom.js";
import { aroundGap, GAP, listed, t } from "../lib/words.js";
import { decimal, difference, percent, points } from "./numbers.js";

/** @import { Effect, ShoeOdds, SpotOdds } from "api" */
/** @import { Calculator } from "./types.js" */

/** @param {boolean} stale Whether the figures on show are for other cards than the shoe's. */
export function markStale(stale) {
  for (const part of findAll(".figures, #summary, #edges")) part.ariaBusy = String(stale);
}

/**
 * @param {Calculator} calculator
 * @param {ShoeOdds} odds
 */
export function showFigures({ spots, ranks, fullShoe }, odds) {
  const lowest = Math.min(...Object.values(odds.spots).map((spot) => spot.house_edge));
  for (const { id } of spots) {
    const [now, full] = [odds.spots[id], fullShoe.spots[id]];
    if (!now || !full) continue;
    const effects = new Map(ranks.map((rank) => [rank, odds.effects_of_removal[rank]?.[id]]));
    showChances(id, now, full);
    showEffects(id, [...effects.values()]);
    fill("#counts", id, [now.wins, now.pushes, now.losses].map(figure));
    showExact(id, now, full, effects);
    find(`#edges [data-spot=${id}] dd`).textContent = percent(now.house_edge);
    for (const row of findAll(`:is(#chances, #edges) [data-spot=${id}]`)) {
      row.classList.toggle("lowest", now.house_edge === lowest);
    }
  }
  const best = spots.filter(({ id }) => odds.spots[id]?.house_edge === lowest);
  const names = listed(
    best.map(({ name }) => name),
    "disjunction",
  );
  const [before, after] = aroundGap(
    t("Lowest house edge: {edge} on {spots}", { edge: GAP, spots: names }),
  );
  find("#summary").replaceChildren(before, html("b", {}, percent(lowest)), after);
  find("#sequences").textContent = figure(odds.sequences);
}

/**
 * @param {string} id
 * @param {SpotOdds} now
 * @param {SpotOdds} full
 */
function showChances(id, now, full) {
  const change = now.house_edge - full.house_edge;
  const chances = [now.win, now.push, now.lose].map((each) => (each ? percent(each) : t("never")));
  const [, changeCell] = fill("#chances", id, [
    percent(now.house_edge),
    change ? points(change) : t("none"),
    ...chances,
    percent(now.return_to_player),
    decimal(now.standard_deviation),
  ]);
  if (changeCell) changeCell.className = direction(change);
}

/**
 * Each row is shaded against its own largest effect, as side bets move far more than the rest.
 * @param {string} id
 * @param {(Effect | undefined)[]} effects
 */
function showEffects(id, effects) {
  const changes = effects.map((effect) => effect?.house_edge_change ?? 0);
  const largest = Math.max(...changes.map(Math.abs));
  const texts = effects.map((effect) => (effect ? points(effect.house_edge_change) : "–"));
  for (const [index, cell] of fill("#effects", id, texts).entries()) {
    const change = changes[index] ?? 0;
    cell.className = direction(change);
    cell.style.setProperty("--strength", String(largest && Math.abs(change) / largest));
  }
}

/**
 * @param {string} id
 * @param {SpotOdds} now
 * @param {SpotOdds} full
 * @param {Map<string, Effect | undefined>} effects By rank.
 */
function showExact(id, now, full, effects) {
  const fractions = new Map([
    [t("Wins"), now.win_exact],
    [t("Pushes"), now.push_exact],
    [t("Loses"), now.lose_exact],
    [t("House edge"), now.house_edge_exact],
    [t("Change"), difference(now.house_edge_exact, full.house_edge_exact)],
    [t("Return"), now.return_to_player_exact],
    [t("Std. dev."), `√(${now.variance_exact})`],
  ]);
  for (const [rank, effect] of effects) {
    const name = t("One {rank} out", { rank: RANKS[rank].name });
    if (effect) fractions.set(name, effect.house_edge_change_exact);
  }
  find(`#exact [data-spot=${id}] dl`).replaceChildren(
    ...[...fractions].flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
}

/**
 * @param {string} section
 * @param {string} id
 * @param {string[]} texts
 */
function fill(section, id, texts) {
  const cells = findAll(`${section} [data-spot=${id}] td`);
  for (const [index, cell] of cells.entries()) cell.textContent = texts[index] ?? "";
  return cells;
}

/** @param {number} change */
function direction(change) {
  if (points(change) === points(0)) return "";
  return change > 0 ? "rises" : "falls";
}
