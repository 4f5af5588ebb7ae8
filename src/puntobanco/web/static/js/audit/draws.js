// A shared coup's draw, held against its closed list. These checks need no revealed seed, so the
// table makes them too, as each coup is dealt.

import { playCoup } from "./game/play.js";
import { refusal, settle } from "./game/settle.js";
import { sealOf } from "./game/shares.js";
import { drawingFaults } from "./payouts.js";
import { messageHash, signedMessage } from "./signed.js";

/** @import { Rules, Stakes } from "../lib/types.js" */
/** @import { Fault } from "./findings.js" */
/** @import { Played } from "./game/play.js" */

/** @typedef {{seat: number, bets: Stakes, slip: string | null, seal: string | null}} Listed */
/** @typedef {{commitment: string, place: number, seats: Listed[]}} ClosedList */
/** @typedef {{seat: number, staked_cents: number, returned_cents: number}} SeatResult */

/**
 * @typedef {object} Draw
 * @property {string} commitment
 * @property {number} place
 * @property {string} closed_list Its hash.
 * @property {{seat: number, share: string}[]} shares
 * @property {string[]} cards
 * @property {SeatResult[]} results
 */

/**
 * Both messages must have the shapes in `SIGNED`. Their signatures are the caller's to check.
 * @param {ClosedList} closedList
 * @param {Draw} draw
 * @param {Rules | null} rules Without them, payouts are not checked.
 * @returns {Fault[]}
 */
export function drawFaults(closedList, draw, rules) {
  const isLinked =
    draw.commitment === closedList.commitment &&
    draw.place === closedList.place &&
    draw.closed_list === messageHash(signedMessage("closed_list", closedList));
  if (!isLinked) return [{ key: "two_closed_lists.draw" }];
  return [...shareFaults(closedList, draw), ...resultFaults(closedList, draw, rules)];
}

/**
 * The seats that sealed a share which the draw did not use. A sleeping phone does that too.
 * @type {(closedList: Pick<ClosedList, "seats">, draw: Pick<Draw, "shares">) => number[]}
 */
export function unusedSeats({ seats }, { shares }) {
  const used = new Set(shares.map(({ seat }) => seat));
  return seats.filter(({ seat, seal }) => seal && !used.has(seat)).map(({ seat }) => seat);
}

/** @type {(closedList: ClosedList, draw: Draw) => Generator<Fault>} */
function* shareFaults({ commitment, place, seats }, { shares }) {
  // A free choice of order, or of a seat's two seals, would be a choice of cards.
  if (!isInSeatOrder(seats) || !isInSeatOrder(shares)) yield { key: "wrong_share.order" };
  for (const { seat, share } of shares) {
    const seal = seats.find((each) => each.seat === seat)?.seal;
    if (seal !== sealOf(commitment, place, share)) yield { key: "wrong_share.seal", seat };
  }
}

/** @type {(closedList: ClosedList, draw: Draw, rules: Rules | null) => Generator<Fault>} */
function* resultFaults({ seats }, { cards, results }, rules) {
  const played = rules && playCoup(rules, cards);
  const misdrawn = rules ? drawingFaults(cards, played) : [];
  yield* misdrawn;
  const waiting = new Map(seats.map(({ seat, bets }) => [seat, bets]));
  for (const result of results) {
    const { seat, staked_cents: cents } = result;
    const bets = waiting.get(seat) ?? {};
    waiting.delete(seat);
    const dueCents = sum(Object.values(bets));
    if (cents > dueCents) yield { key: "added_bet.result", seat, cents, dueCents };
    else if (cents < dueCents) yield { key: "dropped_bet.result", seat, cents, dueCents };
    else if (rules && played && !misdrawn.length) yield* payoutFaults(result, bets, rules, played);
  }
  for (const [seat, bets] of waiting) {
    const dueCents = sum(Object.values(bets));
    if (dueCents) yield { key: "dropped_bet.result", seat, cents: 0, dueCents };
  }
}

/** @type {(result: SeatResult, bets: Stakes, rules: Rules, coup: Played) => Fault[]} */
function payoutFaults({ seat, returned_cents: cents }, bets, rules, coup) {
  if (refusal(rules, bets)) return [{ key: "wrong_payout.seat_refused", seat }];
  const spots = rules.spots.filter(({ id }) => Object.hasOwn(bets, id));
  const dueCents = sum(spots.map((spot) => settle(spot, coup, bets[spot.id]).returned_cents));
  return cents === dueCents ? [] : [{ key: "wrong_payout.seat", seat, cents, dueCents }];
}

/** @param {{seat: number}[]} rows */
function isInSeatOrder(rows) {
  return rows.every(({ seat }, at) => at === 0 || seat > rows[at - 1].seat);
}

/** @param {number[]} amounts */
function sum(amounts) {
  return amounts.reduce((total, cents) => total + cents, 0);
}
