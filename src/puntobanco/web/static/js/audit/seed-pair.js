// What is particular to a seed pair: a new shuffle for each coup, at nonces that count from 0.

import { shuffle } from "./game/shuffle.js";
import { misdealt } from "./seeds.js";
import { sha256 } from "./sha256.js";
import { KINDS } from "./signed.js";

/** @import { PairRecord } from "./reading/fields.js" */
/** @import { Series } from "./walk.js" */

/** @implements {Series} */
export class SeedPair {
  kind = KINDS.pair;
  /** Only if it is the one that was committed to. */
  #serverSeed;

  /** @param {PairRecord} record */
  constructor(record) {
    const { pair, commitment, client_seed, server_seed, retired, closing, seen } = record;
    this.record = record;
    this.name = { pair };
    this.number = pair;
    // One that was retired with no coups may have been started since, with any client seed.
    const isUnstarted = retired && !closing?.coups;
    this.terms = { commitment, client_seed: isUnstarted ? seen?.client_seed : client_seed };
    this.#serverSeed = server_seed && sha256(server_seed) === commitment ? server_seed : null;
    this.isRevealed = this.#serverSeed !== null;
  }

  /** @type {Series["where"]} */
  where(nonce) {
    return { pair: this.number, nonce };
  }

  /** @type {Series["cardFaults"]} */
  cardFaults({ cards, client_seed: clientSeed, nonce }, rules) {
    const serverSeed = this.#serverSeed;
    if (!serverSeed || !rules) return [];
    return misdealt(shuffle({ serverSeed, clientSeed, nonce }, rules.decks), 0, cards.join(" "));
  }

  /** @type {Series["hasLost"]} */
  hasLost(nonce) {
    const { retired, withheld, closing } = this.record;
    // While its seed is secret it has no closing, and so no signed end.
    return Boolean(retired) && !withheld && nonce >= (closing?.coups ?? 0);
  }

  /** @type {Series["hashBefore"]} */
  hashBefore({ nonce }, lastHeld) {
    const { closing } = this.record;
    if (this.hasLost(nonce) && nonce === closing?.coups) return closing.last;
    if (nonce === 0) return null;
    return lastHeld?.nonce === nonce - 1 ? lastHeld.hash : undefined;
  }
}
