// Erasing what the watch holds for a player who has been offered it, and has left this browser.

import { journalKey, LAST_PLAYER, recordsKey } from "./held.js";
import { newJournal, problemsOf } from "./journal.js";
import { erase, read, readAll, update } from "./store.js";

const CLOSED = "closed/";
/** As long as the house lets a closed account download its records. */
const AFTER_CLOSING_MS = 3_600_000;

/** @param {string} player */
const closedKey = (player) => `${CLOSED}${player}/`;

/** @param {string} player */
export async function eraseRecords(player) {
  // Or the next player would be taken for one that the house had swapped in.
  if ((await read(LAST_PLAYER)) === player) await erase(LAST_PLAYER);
  // The journal goes late, so that an erasure which is cut short is still listed.
  for (const key of [recordsKey, journalKey, closedKey]) await erase(key(player));
}

/** @param {string} player Whose account is closed, and who is being offered the evidence. */
export function noteClosed(player) {
  const closed = { player, until: Date.now() + AFTER_CLOSING_MS };
  return update(closedKey(player), (first) => first ?? closed);
}

/**
 * Erase the records of closed accounts whose hour is up, or whose browser another player has taken.
 * An alarm is erased only by a press.
 * @param {string | null} present The player that this browser is now.
 */
export async function eraseClosed(present) {
  for (const { player, until } of await readAll(CLOSED)) {
    const hasGone = present ? present !== player : Date.now() > until;
    const journal = { ...newJournal(player), ...(await read(journalKey(player))) };
    if (hasGone && !problemsOf(journal).length) await eraseRecords(player);
  }
}
