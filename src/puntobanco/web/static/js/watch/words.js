// The little that the watch says before its report is loaded.

import { tn } from "../lib/words.js";

/** @param {{verified: number, coups: number}} tally */
export function verifiedWords({ verified, coups: count }) {
  return tn(
    "{verified} of {count} coup verified on this device",
    "{verified} of {count} coups verified on this device",
    { verified, count },
  );
}
