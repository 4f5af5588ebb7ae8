// Checking one shared coup: its receipt at once, and its cards once the shoe's seed is revealed.

import { dealThrough, shoeOrder } from "../audit/game/shoe.js";
import { playFaults } from "../audit/payouts.js";
import { contributionFaults, seedFaults } from "../audit/seeds.js";
import { isSignedBy, signedMessage } from "../audit/signed.js";
import { inWords } from "../audit/wording/wording.js";
import { t } from "../lib/words.js";
import { journalKey, LAST_PLAYER } from "../watch/held.js";
import { shoeId } from "../watch/journal.js";
import { recordOf, showsWhatWasSigned } from "../watch/receipts.js";
import { read } from "../watch/store.js";

/** @import { Coup, Shoe } from "api" */
/** @import { Rules } from "../lib/types.js" */
/** @import { Journal, ShoeEntry } from "../watch/journal.js" */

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
  return [
    ...(yours ? [await checkReceipt(shown, yours, journal?.key ?? shoe.public_key)] : []),
    checkSeeds(shoe, journal?.shoes?.[shoeId(shoe)]),
    ...(shoe.server_seed ? [checkCards(shown, shoe.server_seed)] : []),
  ];
}

/** @type {(shown: Case, yours: Coup, key: string) => Promise<Check>} */
async function checkReceipt({ cards, place, shoe, rules }, yours, key) {
  const receipt = recordOf("shoe_receipt", yours.receipt);
  const message = receipt && signedMessage("shoe_receipt", yours.receipt.message);
  const isSigned = message && (await isSignedBy(key, message, receipt.signature));
  if (!receipt || isSigned === false)
    return failed(t("The house's key did not sign your receipt."));
  const signed = [receipt.commitment, receipt.client_seed, receipt.cards].join();
  const isThisCoup = signed === [shoe.commitment, shoe.client_seed, cards].join();
  if (!isThisCoup || !showsWhatWasSigned({ ...yours, place }, receipt)) {
    return failed(t("Your receipt has other seeds, cards or sums than are shown here."));
  }
  const [fault] = playFaults({ ...receipt, winner: yours.winner }, rules);
  if (fault) return failed(inWords(fault));
  if (isSigned) return passed(t("Your receipt is signed, and pays by the rules."));
  const words = t("Your receipt pays by the rules. This browser can't check its signature here.");
  return { standing: "unchecked", words };
}

/** @type {(shoe: Shoe, entry: ShoeEntry | undefined) => Check} */
function checkSeeds(shoe, entry) {
  const seen = entry && { commitment: entry.seen.commitment, client_seed: entry.clientSeed };
  const [fault] = [
    ...seedFaults({ ...shoe, server_seed: null, seen }),
    ...contributionFaults(shoe),
  ];
  if (fault) return failed(inWords(fault));
  return entry?.offered && shoe.contributions.includes(entry.offered)
    ? passed(t("The client seed follows from the players' contributions, including this device's."))
    : passed(
        t("The client seed follows from the players' contributions, none made on this device."),
      );
}

/** @type {(shown: Case, serverSeed: string) => Check} */
function checkCards({ cards, place, shoe, rules }, serverSeed) {
  const [fault] = seedFaults({ commitment: shoe.commitment, server_seed: serverSeed });
  if (fault) return failed(inWords(fault));
  const coups = [...dealThrough(rules, shoeOrder(rules, serverSeed, shoe.client_seed ?? ""))];
  const due = coups.find((each) => each.place === place)?.coup.cards.join(" ");
  const given = cards.join(" ");
  if (!due)
    return failed(t("After the burn, the seeds start no coup at place {place}.", { place }));
  if (due !== given) return failed(inWords({ key: "wrong_cards.seeds", due, given }));
  return passed(t("The committed seed deals these very cards here, counting from the burn."));
}
