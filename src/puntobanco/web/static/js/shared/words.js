// What the dealer of a shared table says.

import { CLOSED, NEW_RULES, NO_MORE, OPEN } from "../felt/round.js";
import { totalCents } from "../felt/stakes.js";
import { formatCents } from "../lib/money.js";
import { t } from "../lib/words.js";

/** @import { SharedTable, Shoe } from "api" */
/** @import { Refusal } from "../lib/api.js" */
/** @import { Stakes } from "../lib/types.js" */

/**
 * @typedef {object} ViewState
 * @property {SharedTable["phase"] | "closed"} stage Closed from the deadline until the cards come.
 * @property {SharedTable} table
 * @property {Shoe | null} shoe
 * @property {number | null} seat
 * @property {boolean} isSeated
 * @property {boolean} isStopped
 * @property {boolean} isReady
 * @property {boolean} isSending
 * @property {Stakes} chips On the felt.
 * @property {Stakes} accepted
 */

export const TAKE_A_SEAT = t("Take a seat");

/** @param {ViewState} state */
export function callFor({ stage, shoe, isSeated, isStopped }) {
  if (stage === "idle") return t("The table is waiting");
  if (stage === "shuffling") return t("Shuffling a new shoe");
  if (isStopped) return CLOSED;
  if (stage !== "betting") return NO_MORE;
  if (shoe?.cut_card_out) return t("Last coup of the shoe");
  return isSeated ? OPEN : t("Bets are open");
}

/** @param {ViewState} state */
export function hintFor({ stage, table, seat, isSeated, isReady, isSending, chips, accepted }) {
  if (stage === "idle") return t("Play begins as soon as someone sits down.");
  if (stage === "shuffling") {
    const count = table.seats.filter(({ contributed }) => contributed).length;
    const seated = table.seats.length;
    return t("{count} of {seated} seated have contributed to the shuffle.", { count, seated });
  }
  if (stage === "revealing") return "";
  if (!isSeated) return t("You are watching. Take a seat to bet.");
  if (isSending) return t("Sending your bets…");
  const amount = totalCents(accepted) ? formatCents(totalCents(accepted)) : "";
  if (stage === "closed") return amount && t("{amount} accepted.", { amount });
  if (isReady) {
    const count = table.seats.filter((other) => other.seat !== seat && !other.ready).length;
    if (!count) return amount ? t("{amount} accepted.", { amount }) : t("Sitting this coup out.");
    return amount
      ? t("{amount} accepted. Waiting for {count} more.", { amount, count })
      : t("Sitting this coup out. Waiting for {count} more.", { count });
  }
  if (amount) return t("{amount} accepted. Press Ready when done.", { amount });
  return totalCents(chips)
    ? t("Nothing is staked yet.")
    : t("Put a chip on a spot, or sit this coup out.");
}

/**
 * @param {ViewState} state
 * @returns {string} What the main button does.
 */
export function actionFor({ stage, isSeated, isReady, chips }) {
  if (!isSeated) return TAKE_A_SEAT;
  if (stage === "revealing") return t("Next coup");
  if (stage !== "betting") return t("Ready");
  if (isReady) return t("Not ready");
  return totalCents(chips) ? t("Ready") : t("Sit out");
}

/**
 * @param {Refusal} refusal
 * @param {boolean} hadBets Whether the house holds an earlier slip.
 */
export function describeRefusal({ code, message }, hadBets) {
  if (code === "stale_rules") return NEW_RULES;
  if (code !== "betting_closed") return message;
  return hadBets
    ? t("That change came after “no more bets”. Your earlier bets stand.")
    : t("That bet came after “no more bets”, so nothing was staked.");
}
