// The active pair, the next commitment, and the key that signed them.

import { figure } from "../lib/counts.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { activeNumber } from "../watch/seed-notes.js";

/** @import { Seeds } from "api" */
/** @import { Journal } from "../watch/journal.js" */

/** @param {number} number */
export function pairTitle(number) {
  return t("Pair {number}", { number: String(number) });
}

/**
 * @param {Seeds} seeds
 * @param {Journal} journal
 */
export function showSeeds(seeds, journal) {
  const { active } = seeds;
  const number = activeNumber(seeds);
  find("#active-pair").hidden = !active;
  find("#no-active-pair").hidden = Boolean(active);
  if (active) {
    const isOwn = journal.pairs[number]?.chosenSeed === active.client_seed;
    find("#active-number").textContent = pairTitle(number);
    find("#active-commitment").textContent = active.commitment;
    find("#active-client-seed").textContent = active.client_seed;
    find("#active-chooser").textContent = isOwn
      ? t("Chosen on this device.")
      : t("Not chosen on this device. Rotate to be sure of it.");
    find("#active-nonce").textContent = figure(active.next_nonce);
  }
  find("#next-number").textContent = pairTitle(number + 1);
  find("#next-commitment").textContent = seeds.next_commitment;
  find("#key-seen").textContent =
    journal.key === find("#public-key").textContent
      ? t("It is the key that this device saw first.")
      : t("This device first saw another key: {key}", { key: String(journal.key) });
}
