// Checking one shared coup: its receipt at once, and its cards once the shoe's seed is revealed.

import { playFaults } from "../check/receipt.js";
import { sha256 } from "../check/sha256.js";
import { dealThrough } from "../check/shoe-cards.js";
import { jointClientSeed, shoeReceiptMessage } from "../check/shoe-messages.js";
import { shuffle } from "../check/shuffle.js";
import { isSignedBy } from "../check/signatures.js";
import { journalKey, LAST_PLAYER } from "../watch/keys.js";
import { showsWhatWasSigned } from "../watch/receipt-notes.js";
import { heldInShoe } from "../watch/shoe-bets.js";
import { shoeId } from "../watch/shoe-journal.js";
import { read } from "../watch/store.js";

/** @import { Coup, Rules } from "../lib/types.js" */
/** @import { Journal } from "../watch/journal.js" */
/** @import { Shoe, ShoeNote } from "../watch/shoe-types.js" */

/** @typedef {{cards: string[], place: number, yours: Coup | null, shoe: Shoe, rules: Rules}} Case */
/** @typedef {{standing: "verified" | "alarm" | "unchecked", words: string}} Check */

/** @type {(words: string) => Check} */
const passed = (words) => ({ standing: "verified", words });
/** @type {(words: string) => Check} */
const failed = (words) => ({ standing: "alarm", words });

/**
 * @param {Case} shown
 * @returns {Promise<Check[]>}
 */
export async function checkSharedCoup(shown) {
  const { yours, shoe } = shown;
  /** @type {Partial<Journal> | undefined} */
  const journal = await read(journalKey(await read(LAST_PLAYER)));
  const note = journal?.shoes?.[shoeId(shoe)];
  return [
    ...(yours ? [await checkReceipt(shown, yours, journal?.key ?? shoe.public_key)] : []),
    checkSeeds(shoe, note),
    ...(shoe.server_seed ? [checkCards(shown, shoe.server_seed)] : []),
  ];
}

/**
 * @param {Case} shown
 * @param {Coup} yours
 * @param {string} key
 * @returns {Promise<Check>}
 */
async function checkReceipt({ cards, place, shoe, rules }, yours, key) {
  const held = heldInShoe(yours);
  const message = held && shoeReceiptMessage(yours.receipt.message.player, held);
  const isSigned = message && (await isSignedBy(key, message, held.signature));
  if (!held || isSigned === false) return failed("The house's key did not sign your receipt.");
  const receipt = { ...held, nonce: 0 };
  const signed = [held.commitment, held.client_seed, held.place, held.cards].join();
  const isThisCoup = signed === [shoe.commitment, shoe.client_seed, place, cards].join();
  if (!isThisCoup || !showsWhatWasSigned(yours, receipt)) {
    return failed("Your receipt has other seeds, cards or sums than are shown here.");
  }
  const [fault] = playFaults({ ...receipt, winner: yours.winner }, rules);
  if (fault) return failed(fault[1]);
  if (isSigned) return passed("Your receipt is signed, and pays by the rules.");
  const words = "Your receipt pays by the rules. This browser can't check its signature here.";
  return { standing: "unchecked", words };
}

/**
 * @param {Shoe} shoe
 * @param {ShoeNote | undefined} note
 */
function checkSeeds({ commitment, contributions, client_seed }, note) {
  if (note && note.seen.commitment !== commitment) {
    return failed("This device saw another commitment for this shoe.");
  }
  if (client_seed !== jointClientSeed(commitment, contributions)) {
    return failed("The client seed does not follow from the players' contributions.");
  }
  if (client_seed !== (note?.clientSeed ?? client_seed)) {
    return failed("This device saw another client seed for this shoe.");
  }
  const isOwn = note?.offered && contributions.includes(note.offered);
  const whose = isOwn ? "including this device's" : "none made on this device";
  return passed(`The client seed follows from the players' contributions, ${whose}.`);
}

/**
 * @param {Case} shown
 * @param {string} serverSeed
 */
function checkCards({ cards, place, shoe, rules }, serverSeed) {
  if (sha256(serverSeed) !== shoe.commitment) {
    return failed("The revealed seed is not the one that the house committed to.");
  }
  const order = shuffle({ serverSeed, clientSeed: shoe.client_seed ?? "", nonce: 0 }, rules.decks);
  const dealt = [...dealThrough(rules, order)].find((each) => each.place === place);
  const due = dealt?.coup.cards.join(" ");
  if (!due) return failed(`After the burn, the seeds start no coup at place ${place}.`);
  if (due !== cards.join(" ")) return failed(`The seeds give ${due}, not ${cards.join(" ")}.`);
  return passed("The committed seed deals these very cards here, counting from the burn.");
}
