// What a table's rules pay. The arithmetic is in BigInt, so it is exact.

import { LOWEST_NATURAL } from "./play.js";

/** @import { Bet, Hand } from "api" */
/** @import { Rules, Spot, Stakes } from "../../lib/types.js" */
/** @import { Fault } from "../findings.js" */
/** @import { Played } from "./play.js" */

/** @param {Hand} hand */
const isNatural = ({ cards, total }) => cards.length === 2 && total >= LOWEST_NATURAL;

/** @param {Hand} hand */
function pairing({ cards: [first, second] }) {
  if (first === second) return "perfect";
  return first[0] === second[0] ? "mixed" : "none";
}

/**
 * Everything that a pay line can ask about.
 * @type {Record<string, (coup: Played) => string | number | boolean>}
 */
export const FACTS = {
  winner: ({ winner }) => winner,
  margin: ({ player, banker }) => Math.abs(player.total - banker.total),
  cards: ({ cards }) => cards.length,
  player_total: ({ player }) => player.total,
  banker_total: ({ banker }) => banker.total,
  player_cards: ({ player }) => player.cards.length,
  banker_cards: ({ banker }) => banker.cards.length,
  player_natural: ({ player }) => isNatural(player),
  banker_natural: ({ banker }) => isNatural(banker),
  player_pair: ({ player }) => pairing(player),
  banker_pair: ({ banker }) => pairing(banker),
};

/**
 * Settle a stake by the spot's first matching line. Winnings are rounded down to the cent.
 * @param {Spot} spot
 * @param {Played} coup
 * @param {number} stake
 * @returns {Bet}
 */
export function settle(spot, coup, stake) {
  const line = spot.lines.find(({ when }) =>
    Object.entries(when).every(([fact, values]) => values.includes(FACTS[fact](coup))),
  );
  if (!line) return { stake_cents: stake, outcome: "lose", commission_cents: 0, returned_cents: 0 };
  const [odds, against] = line.odds.split("/").map(BigInt);
  const [taken, whole] = line.commission.split("/").map(BigInt);
  const cents = BigInt(stake);
  const winnings = (cents * odds * (whole - taken)) / (against * whole);
  return {
    stake_cents: stake,
    outcome: odds ? "win" : "push",
    commission_cents: Number((cents * odds) / against - winnings),
    returned_cents: Number(cents + winnings),
  };
}

/**
 * @param {Rules} rules
 * @param {Stakes} stakes
 * @returns {Fault | null} Why the table would not take these bets, if it would not.
 */
export function refusal({ spots, exclusive }, stakes) {
  const placed = Object.keys(stakes);
  if (!placed.length) return { key: "wrong_payout.no_bet" };
  for (const id of placed) {
    const spot = spots.find((each) => each.id === id);
    if (!spot) return { key: "wrong_payout.no_spot", spot: id };
    if (stakes[id] < spot.min_cents || stakes[id] > spot.max_cents) {
      return { key: "wrong_payout.limits", cents: stakes[id], spot: spot.name };
    }
  }
  const opposed = exclusive
    .map((group) => group.filter((id) => placed.includes(id)))
    .find((group) => group.length > 1);
  return opposed ? { key: "wrong_payout.opposed", spots: opposed } : null;
}
