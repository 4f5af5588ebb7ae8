// A solo table's state, its events, and what it shows.

import { chipsOf } from "../felt/state/chips.js";
import { refuse, reply, tell, UNTIL_NEXT_MOVE } from "../felt/state/notices.js";
import { CLOSED, closureOf, NEW_RULES, NO_MORE, OPEN, screenWith } from "../felt/state/screen.js";
import {
  describeStakes,
  onExistingSpots,
  sameStakes,
  stakesOf,
  totalCents,
} from "../felt/state/stakes.js";
import { newState, overviewCame, unshownBets } from "../felt/state/state.js";
import { t } from "../lib/words.js";
import { CHECK_DUE } from "../safer-play/status.js";

/** @import { ActivePair, Coup, Overview, Roads } from "api" */
/** @import { Particulars } from "../felt/state/screen.js" */
/** @import { Given, State } from "../felt/state/state.js" */
/** @import { Refusal } from "../lib/api.js" */
/** @import { Order } from "./orders.js" */

/**
 * @typedef {object} Solo
 * @property {ActivePair | null} pair
 * @property {Roads | null} roads They show no unshown coup.
 * @property {Order | null} order This page's own, from the press until its fate is known.
 */
/** @typedef {State & Solo} SoloState */
/** @typedef {ReturnType<typeof screenOf>} SoloScreen */
/** @typedef {{balanceCents: number, overview: Overview, pair: ActivePair, roads: Roads}} Standing */

const PLAYED_ELSEWHERE = t("You have played elsewhere since, so nothing was staked. Deal again.");
/** Refusals that a player needs in other words than a program does. */
const REWORDED = new Map([
  ["stale_nonce", PLAYED_ELSEWHERE],
  ["stale_commitment", PLAYED_ELSEWHERE],
  [
    "rotated_elsewhere",
    t("Your seeds were changed on another device, so nothing was staked. Deal again."),
  ],
  ["no_seed_pair", t("The operator restored a backup, so nothing was staked.")],
  ["stale_rules", NEW_RULES],
]);
const MONEY_LIMITS = ["loss_limit", "wager_limit"];

/**
 * @param {Given} given
 * @returns {SoloState}
 */
export function newSoloState(given) {
  return { ...newState(given), pair: null, roads: null, order: null };
}

/**
 * @param {SoloState} state
 * @param {Standing} standing
 */
export function caughtUp(state, { balanceCents, overview, pair, roads }) {
  // A result beside a balance or roads that have moved on would seem to be the latest.
  const newestId = roads.bead_plate.at(-1)?.coup_id;
  if (state.result && state.result.coup.id !== newestId) state.result = null;
  Object.assign(state, { balanceCents, pair, roads });
  overviewCame(state, overview);
}

/**
 * @param {SoloState} state
 * @param {ActivePair} pair
 */
export function rotated(state, pair) {
  state.pair = pair;
}

/**
 * @param {SoloState} state
 * @param {Order} order
 */
export function orderSent(state, order) {
  Object.assign(state, { order, chips: [{}], result: null, reply: null });
}

/**
 * @param {SoloState} state
 * @param {Coup} coup The answer to this page's order.
 */
export function coupCame(state, coup) {
  const { commitment, client_seed, nonce, balance_cents } = coup;
  state.unshown.push({ coup, yours: coup, call: { words: NO_MORE } });
  state.pair = { commitment, client_seed, next_nonce: nonce + 1 };
  state.balanceCents = balance_cents;
  state.order = null;
}

/**
 * A coup that was dealt while no page was there to show it, or for another window.
 * @param {SoloState} state
 * @param {Coup} coup
 * @param {Standing} standing Counts the coup, except in its roads.
 * @param {{wasTakenBack: boolean}} order
 */
export function coupFound(state, coup, standing, { wasTakenBack }) {
  const call = state.order
    ? { words: NO_MORE }
    : { words: t("Your last coup, already dealt"), coup: coup.id };
  if (wasTakenBack && sameStakes(chipsOf(state), stakesOf(coup))) state.chips = [{}];
  if (wasTakenBack) tell(state, t("Your last bet reached the server after all. This is its coup."));
  else if (totalCents(chipsOf(state))) {
    tell(state, t("This coup was dealt in another window. Your chips here were not staked."));
  } else if (!state.order) tell(state, t("This coup was dealt earlier. No new bet was made."));
  Object.assign(state, { order: null, result: null, reply: null });
  state.unshown.push({ coup, yours: coup, call });
  caughtUp(state, standing);
}

/**
 * The chips go back on the felt, where only the player's own press can send them again.
 * @param {SoloState} state
 * @param {Order} order Which the server has not dealt.
 * @param {Refusal} [refusal] Missing if no answer came.
 */
export function orderCameToNothing(state, order, refusal) {
  const { rules } = state.table;
  const bets = onExistingSpots(rules, order.body.bets);
  const hasRoom = !totalCents(chipsOf(state)) && !closureOf(state);
  state.order = null;
  if (hasRoom) Object.assign(state, { chips: [{}, bets], result: null });
  if (refusal) return refused(state, refusal);
  if (hasRoom) {
    const ask = t("Your last bet did not reach the server. Press Deal to make it now, or Clear.");
    reply(state, ask, UNTIL_NEXT_MOVE);
  } else {
    const values = { bets: describeStakes(rules, bets) };
    tell(state, t("Your bet of {bets} did not reach the server, and was not dealt.", values));
  }
}

/**
 * @param {SoloState} state
 * @param {Refusal} refusal
 */
function refused(state, { code, message }) {
  // A reality check or a closed table explains itself.
  if (state.session?.overview.stop || code === CHECK_DUE) return;
  if (MONEY_LIMITS.includes(code)) reply(state, message, UNTIL_NEXT_MOVE);
  else refuse(state, REWORDED.get(code) ?? message);
}

/**
 * @param {SoloState} state
 * @param {Roads} roads Bets don't wait for these, so they can arrive out of turn.
 */
export function roadsCame(state, roads) {
  const newestId = (/** @type {Roads | null} */ of) => of?.bead_plate.at(-1)?.coup_id ?? 0;
  if (newestId(roads) >= newestId(state.roads)) state.roads = roads;
}

/** @param {SoloState} state */
export function settle(state) {
  state.isOpen = phaseOf(state) === "betting";
  if (phaseOf(state) === "stopped" && totalCents(chipsOf(state))) state.chips = [{}];
}

/**
 * @param {SoloState} state
 * @returns {Particulars["phase"]}
 */
function phaseOf(state) {
  if (state.order || state.unshown.length) return "dealing";
  if (!state.pair) return "closed";
  return closureOf(state) ? "stopped" : "betting";
}

/** @param {SoloState} state */
export function screenOf(state) {
  const { order, balanceCents, maySkip, roads } = state;
  const [unshown] = unshownBets(state);
  const phase = phaseOf(state);
  const stakes = unshown ? stakesOf(unshown) : (order?.body.bets ?? chipsOf(state));
  const unshownNet = unshown ? unshown.returned_cents - unshown.staked_cents : 0;
  const calls = { closed: OPEN, betting: OPEN, waiting: OPEN, dealing: NO_MORE, stopped: CLOSED };
  const screen = screenWith(state, {
    phase,
    balanceCents: balanceCents === null ? null : balanceCents - unshownNet,
    stakes,
    totalCents: totalCents(stakes),
    call: calls[phase],
    button:
      phase === "dealing" && maySkip
        ? { label: t("Skip"), does: "skip" }
        : { label: t("Deal"), does: phase === "betting" ? "act" : "nothing" },
  });
  return { ...screen, roads };
}
