// What the watch says of a restore.

import { coups } from "../lib/counts.js";

/** @import { Restore } from "../check/restores.js" */
/** @import { Verdict } from "./journal.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const KEPT_SECRET =
  "A restore retired the seed. It stays secret until the operator confirms that the old server " +
  "is gone.";

/** @param {string} time */
export function when(time) {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? time : WHEN.format(date);
}

/** @param {Restore} restore */
export function restoreWords({ backup_at, restored_at }) {
  return (
    `On ${when(restored_at)} the house went back to its records of ${when(backup_at)}. ` +
    "Coups, winnings and losses in between are undone. Check that your limits still stand."
  );
}

/**
 * @param {Verdict} verdict
 * @returns {string | null} What a restore did to this pair or shoe, if anything.
 */
export function undoneWords({ restore, verified, undone = 0 }) {
  if (!restore) return null;
  if (restore === "secret") return "Retired by a restore · not revealed yet";
  if (restore === "lost") return "Lost when the operator restored a backup";
  const counts = [verified && `${coups(verified)} verified`, undone && `${coups(undone)} undone`];
  return ["Retired by a restore", ...counts.filter(Boolean)].join(" · ");
}
