// The betting spots: the chips on them, and what each returned.

import { find, findAll, html } from "../lib/dom.js";
import { formatCents, shortCents } from "../lib/money.js";
import { t } from "../lib/words.js";
import { move, offsetTo } from "./motion.js";
import { stakeOn } from "./state/stakes.js";

/** @import { Bet, Coup } from "api" */
/** @import { Stakes } from "../lib/types.js" */
/** @import { Dealt } from "./state/state.js" */

const TALLEST_STACK = 6;
const CHIP_FLIGHT_MS = 260;

/** Each spot's element, by id. */
export const spots = new Map(findAll(".spot").map((spot) => [spot.dataset.spot ?? "", spot]));

/**
 * @param {Stakes} stakes
 * @param {number[]} chipsCents The table's chips.
 */
export function showStakes(stakes, chipsCents) {
  // A class, as `:has()` on the room would restyle the whole page at every change in it.
  find("#room").classList.toggle("has-bets", Object.keys(stakes).length > 0);
  for (const [id, spot] of spots) {
    const cents = stakeOn(stakes, id);
    const remove = find(".spot-remove", spot);
    if (!cents && remove === document.activeElement) find(".spot-bet", spot).focus();
    remove.hidden = !cents;
    spot.classList.toggle("staked", cents > 0);
    find(".spot-stake", spot).replaceChildren(...(cents ? stack(cents, chipsCents) : []));
  }
}

/**
 * Fly the top chip in from the tray.
 * @param {string} id
 * @param {Element} origin
 */
export function tossChip(id, origin) {
  const chip = spots.get(id)?.querySelector(".chip:last-child");
  if (chip) move(chip, [{ translate: offsetTo(chip, origin), scale: 1.2 }, {}], CHIP_FLIGHT_MS);
}

/** @param {Dealt | null} result Null wipes the last coup's figures. */
export function showSettlement(result) {
  const coup = result?.yours ?? null;
  find("#room").classList.toggle("has-result", coup !== null);
  const bets = new Map(Object.entries(coup?.bets ?? {}));
  // A winning bet inside a losing coup is reported, and no more.
  const gain = coup !== null && coup.returned_cents > coup.staked_cents;
  for (const [id, spot] of spots) {
    const bet = bets.get(id);
    spot.classList.toggle("settled", bet !== undefined);
    spot.classList.toggle("gain", gain && bet?.outcome === "win");
    const rows = (bet ? figures(bet) : []).map(([label, amount]) =>
      html("span", {}, html("span", {}, `${label} `), html("b", {}, `${amount} `)),
    );
    find(".spot-result", spot).replaceChildren(...rows);
  }
}

/**
 * @param {Bet} bet
 * @returns {[label: string, amount: string][]}
 */
function figures({ stake_cents, commission_cents, returned_cents, outcome }) {
  /** @type {[string, number][]} */
  const rows = [[t("Stake"), stake_cents]];
  if (commission_cents) rows.push([t("Commission"), commission_cents]);
  rows.push([outcome === "push" ? t("Push") : t("Returned"), returned_cents]);
  return rows.map(([label, cents]) => [label, formatCents(cents)]);
}

/**
 * What `figures` shows, to be read out.
 * @param {string} spot
 * @param {Bet} bet
 */
export function describeSettled(spot, bet) {
  const rows = figures(bet).map(([label, amount]) => t("{label} {amount}.", { label, amount }));
  return [t("{spot} bet.", { spot }), ...rows].join(" ");
}

/**
 * The fewest chips that make the amount, largest at the bottom, and a tag with the exact sum.
 * @param {number} cents
 * @param {number[]} chipsCents
 */
function stack(cents, chipsCents) {
  const pile = html("span", { class: "stack", "aria-hidden": "true" });
  let left = cents;
  for (const value of chipsCents.toSorted((a, b) => b - a)) {
    for (; left >= value && pile.childElementCount < TALLEST_STACK; left -= value) {
      const face = html("span", {}, shortCents(value).replace("$", ""));
      const look = {
        "data-rank": chipsCents.indexOf(value),
        "data-long": String(value >= 100_000),
      };
      pile.append(html("span", { class: "chip", ...look }, face));
    }
  }
  if (!pile.childElementCount) pile.append(html("span", { class: "chip", "data-rank": 0 }));
  pile.style.setProperty("--height", String(pile.childElementCount));
  const spoken = html("span", { class: "visually-hidden" }, t("Your bet:"), " ");
  return [pile, spoken, html("span", { class: "stack-sum" }, shortCents(cents))];
}
