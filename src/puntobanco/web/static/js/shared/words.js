// What the dealer of a shared table says.

import { CLOSED, NEW_RULES, NO_MORE, OPEN } from "../felt/round.js";
import { totalCents } from "../felt/stakes.js";
import { formatCents } from "../lib/money.js";

/** @import { Refusal } from "../lib/api.js" */
/** @import { Stakes } from "../lib/types.js" */
/** @import { Shoe, TableState } from "./types.js" */

/**
 * @typedef {object} ViewState
 * @property {TableState["phase"] | "closed"} stage Closed from the deadline until the cards come.
 * @property {TableState} table
 * @property {Shoe | null} shoe
 * @property {number | null} seat
 * @property {boolean} isSeated
 * @property {boolean} isStopped
 * @property {boolean} isReady
 * @property {boolean} isSending
 * @property {Stakes} chips On the felt.
 * @property {Stakes} accepted
 */

export const TAKE_A_SEAT = "Take a seat";

/** @param {ViewState} state */
export function callFor({ stage, shoe, isSeated, isStopped }) {
  if (stage === "idle") return "The table is waiting";
  if (stage === "shuffling") return "Shuffling a new shoe";
  if (isStopped) return CLOSED;
  if (stage !== "betting") return NO_MORE;
  if (shoe?.cut_card_out) return "Last coup of the shoe";
  return isSeated ? OPEN : "Bets are open";
}

/** @param {ViewState} state */
export function hintFor({ stage, table, seat, isSeated, isReady, isSending, chips, accepted }) {
  const held = totalCents(accepted) ? `${formatCents(totalCents(accepted))} accepted` : "";
  if (stage === "idle") return "Play begins as soon as someone sits down.";
  if (stage === "shuffling") {
    const done = table.seats.filter(({ contributed }) => contributed).length;
    return `${done} of ${table.seats.length} seated have contributed to the shuffle.`;
  }
  if (stage === "revealing") return "";
  if (!isSeated) return "You are watching. Take a seat to bet.";
  if (isSending) return "Sending your bets…";
  if (stage === "closed") return held && `${held}.`;
  if (isReady) {
    const others = table.seats.filter((other) => other.seat !== seat && !other.ready).length;
    return `${held || "Sitting this coup out"}.${others ? ` Waiting for ${others} more.` : ""}`;
  }
  if (held) return `${held}. Press Ready when done.`;
  return totalCents(chips)
    ? "Nothing is staked yet."
    : "Put a chip on a spot, or sit this coup out.";
}

/**
 * @param {ViewState} state
 * @returns {string} What the main button does.
 */
export function actionFor({ stage, isSeated, isReady, chips }) {
  if (!isSeated) return TAKE_A_SEAT;
  if (stage === "revealing") return "Next coup";
  if (stage !== "betting") return "Ready";
  if (isReady) return "Not ready";
  return totalCents(chips) ? "Ready" : "Sit out";
}

/**
 * @param {Refusal} refusal
 * @param {boolean} hadBets Whether the house holds an earlier slip.
 */
export function describeRefusal({ code, message }, hadBets) {
  if (code === "stale_rules") return NEW_RULES;
  if (code !== "betting_closed") return message;
  return hadBets
    ? "That change came after “no more bets”. Your earlier bets stand."
    : "That bet came after “no more bets”, so nothing was staked.";
}
