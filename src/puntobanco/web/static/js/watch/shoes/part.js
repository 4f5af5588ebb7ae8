// What part this device had in a shoe's client seed.

import { t } from "../../lib/words.js";

/** @import { Shoe } from "api" */
/** @import { ShoeEntry } from "../journal.js" */
/** @import { Part } from "./types.js" */

/** @type {Record<Part, string>} */
export const PARTS = {
  waiting: t("The seed is fixed, and the seated players are making their contributions."),
  used: t("This device's contribution is in the shuffle."),
  left_out: t("The house accepted this device's contribution, and shuffled without it."),
  elsewhere: t("Your contribution was not made on this device, which can't vouch for it."),
  none: t("This shoe was first shuffled without a contribution of yours."),
};

/**
 * @param {ShoeEntry | undefined} entry
 * @param {Pick<Shoe, "client_seed" | "contributions">} shoe
 * @returns {Part}
 */
export function partIn(entry, { client_seed, contributions }) {
  if (client_seed === null) return "waiting";
  if (entry?.offered && contributions.includes(entry.offered)) return "used";
  if (!entry?.counted) return "none";
  return entry.counted === entry.offered ? "left_out" : "elsewhere";
}
