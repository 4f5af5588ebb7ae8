// What to say while the table is closed to a player.

import { formatMoment } from "../lib/time.js";

/** @import { Stop } from "./types.js" */

export const CHECK_DUE = "reality_check_due";

/** @type {Record<string, string>} */
const TITLES = {
  on_break: "You are on a break",
  self_excluded: "You have excluded yourself",
  session_limit: "Your session time is up",
};

/**
 * @param {Stop | null} stop
 * @returns {{title: string, words: string} | null} Null while it is open.
 */
export function closure(stop) {
  if (!stop || stop.code === CHECK_DUE) return null;
  const until = stop.frees_at && `The table is closed to you until ${formatMoment(stop.frees_at)}.`;
  return { title: TITLES[stop.code] ?? "The table is closed to you", words: until ?? stop.detail };
}
