// What the watch says of a shoe.

import { hasFailed, isChecked } from "./journal.js";
import { undoneWords } from "./restore-words.js";
import { verifiedWords } from "./words.js";

/** @import { Journal } from "./journal.js" */
/** @import { Part, ShoeNote } from "./shoe-types.js" */

/** @type {Record<Part, string>} */
export const PARTS = {
  waiting: "The seed is sealed, and the seated players are making their contributions.",
  used: "This device's contribution is in the shuffle.",
  left_out: "The house accepted this device's contribution, and shuffled without it.",
  elsewhere: "Your contribution was not made on this device, which can't vouch for it.",
  none: "You contributed nothing to this shoe. Its shuffle rests on the other players.",
};

/**
 * @param {Journal} journal
 * @param {ShoeNote | undefined} note
 * @returns {{standing: string, words: string}}
 */
export function shoeOutcome(journal, note) {
  if (!note) return { standing: "unchecked", words: "Not checked on this device" };
  const { verdict, coups } = note;
  if (hasFailed(journal, note)) return { standing: "alarm", words: "Failed a check" };
  const undone = verdict && undoneWords(verdict);
  if (undone && verdict.restore === "secret") return { standing: "unchecked", words: undone };
  if (verdict?.obstacle) return { standing: "doubt", words: `The house ${verdict.obstacle}` };
  if (!verdict || !isChecked(note)) {
    const words = note.isOver ? "Not checked yet" : "To be checked when the shoe ends";
    return { standing: "unchecked", words };
  }
  if (undone) return { standing: "doubt", words: undone };
  if (!note.clientSeed) return { standing: "unchecked", words: "Ended before it was shuffled" };
  const words = coups ? verifiedWords({ coups, ...verdict }) : "Shoe verified on this device";
  return { standing: "verified", words };
}
