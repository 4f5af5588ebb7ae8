// The watch over one player's seeds and coups. Every answer about either passes through it.

import { confirmStill } from "../account/player.js";
import { dealFaults } from "../audit/terms.js";
import { insist, Refusal, request } from "../lib/api.js";
import { Held, journalKey, keepRules, LAST_PLAYER } from "./held.js";
import { committedTo, dueEntries, newJournal, openShoes, pairOf, raise } from "./journal.js";
import { answerFaults, recordOf, shownFaults } from "./receipts.js";
import {
  activeNumber,
  noteDeal,
  noteOffer,
  noteRotation,
  noteSeeds,
  retreat,
  unsignedPairs,
} from "./seed-notes.js";
import { read, update, write } from "./store.js";

/** @import { ActivePair, Coup, Seeds } from "api" */
/** @import { Asked } from "../audit/reading/fields.js" */
/** @import { Table } from "../lib/types.js" */
/** @import { Journal } from "./journal.js" */

/**
 * An honest house whose database was put back by hand may not know. Its own signatures tell it.
 * @param {Partial<Journal>} journal
 * @param {typeof request} [send]
 * @returns {Promise<boolean>} Whether it had lost any of them, and so has retired its seeds.
 */
export async function showNewest({ newest = {} }, send = request) {
  const held = Object.values(newest);
  if (!held.length) return false;
  return (await send("/restores/compare", { body: { held } }).catch(() => null))?.retired;
}

/**
 * Reveal the active pair, start the next, and check every pair that is over.
 * @param {string} playerId
 * @param {string} [clientSeed] By default a random one, made after seeing the commitment.
 * @returns {Promise<Journal>} With what the check found.
 */
export async function rotateAndCheck(playerId, clientSeed) {
  const watch = await Watch.open(playerId);
  try {
    await watch.rotate(clientSeed);
    await watch.check();
    return watch.journal;
  } finally {
    watch.close();
  }
}

/** Fires "change" when its journal or progress does, and "rotated" when any tab rotates. */
export class Watch extends EventTarget {
  /** @type {number | null} How many coups the check under way has got through. */
  progress = null;
  #otherTabs;
  /** @type {Promise<unknown>} */
  #checking = Promise.resolve();

  /**
   * @param {string} player
   * @param {{announced?: boolean}} [options] `announced` if the person has just entered or signed
   *   in, so that being another player than before is no surprise.
   */
  static async open(player, { announced = false } = {}) {
    const last = (await read(LAST_PLAYER)) ?? player;
    const replaced = last === player ? null : await read(journalKey(last));
    const replacedAt = replaced?.at;
    if (replaced) await showNewest(replaced);
    const journal = await update(journalKey(player), (/** @type {Journal} */ stored) => {
      const known = stored ?? { ...newJournal(player), unannounced: last !== player, replacedAt };
      return { ...newJournal(player), ...known, unannounced: known.unannounced && !announced };
    });
    await write(LAST_PLAYER, player);
    return new Watch(journal);
  }

  /** @param {Journal} journal */
  constructor(journal) {
    super();
    this.journal = journal;
    this.#otherTabs = new BroadcastChannel(journalKey(journal.player));
    this.#otherTabs.onmessage = async () => {
      const { active } = this.journal;
      await this.#reread();
      this.dispatchEvent(new Event("change"));
      if (this.journal.active !== active) this.dispatchEvent(new Event("rotated"));
    };
  }

  close() {
    this.#otherTabs.close();
  }

  /** @param {(journal: Journal) => void} change */
  async amend(change) {
    this.journal = await update(
      journalKey(this.journal.player),
      (/** @type {Journal} */ stored) => {
        const journal = { ...newJournal(this.journal.player), ...stored, at: Date.now() };
        change(journal);
        return journal;
      },
    );
    this.#otherTabs.postMessage(null);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Ask for the seeds, and compare them with all that the house has said before.
   * @param {typeof request} [send]
   * @returns {Promise<Seeds>}
   */
  async look(send = request) {
    const before = await this.#reread();
    /** @type {[Seeds, boolean]} */
    let [seeds, hasRetired] = await Promise.all([send("/seeds"), showNewest(before, send)]);
    if (hasRetired || retreat(before, seeds)) {
      await showNewest(before, send); // the first may have found the server away
      seeds = await send("/seeds");
    }
    const isAnothers = seeds.signed_commitments[0].message.player !== before.player;
    if (isAnothers) await confirmStill(before.player, send);
    const alarm = retreat(before, seeds);
    await this.#note(seeds, (journal) => alarm && raise(journal, [alarm.fault], alarm.pair));
    return seeds;
  }

  /**
   * The active pair, starting the first if there is none.
   * @returns {Promise<ActivePair>}
   */
  async activePair() {
    const seeds = await this.look(insist);
    try {
      return seeds.active ?? (await this.#rotateFrom(seeds, insist));
    } catch (error) {
      const anotherTabWasFirst = error instanceof Refusal && error.code === "stale_next_commitment";
      const active = anotherTabWasFirst && (await this.look(insist)).active;
      if (active) return active;
      throw error;
    }
  }

  /**
   * @param {string} [clientSeed] A random one is made only after the commitment has arrived, so the
   *   server cannot have chosen its seed to suit it.
   */
  async rotate(clientSeed) {
    const seeds = await this.look();
    await this.#rotateFrom(seeds, request, clientSeed);
    this.dispatchEvent(new Event("rotated"));
  }

  /**
   * Keep a coup's receipt, and compare it with what was asked for and what will be shown.
   * @param {Asked & {nonce: number}} asked
   * @param {Coup} coup
   * @param {Table} table As the page shows it.
   */
  async keep(asked, coup, table) {
    if (!committedTo((await this.#reread()).pairs, asked.commitment).length)
      await this.look(insist);
    const { player, active, pairs } = this.journal;
    const record = recordOf("receipt", coup.receipt);
    const receipt = record && { ...record, asked };
    const faults = await answerFaults(this.journal, "receipt", coup.receipt, () => [
      ...dealFaults(receipt),
      ...shownFaults(receipt, table, coup),
    ]);
    const [pair] = committedTo(pairs, asked.commitment);
    if (!pair) {
      // Only a deal that outlived this device's records belongs to no seed pair that it knows.
      if (faults.length) await this.amend((journal) => noteDeal(journal, active, coup, faults));
      return;
    }
    const keeping = receipt && new Held(player, pair).keepReceipt(receipt);
    await Promise.all([keepRules(player, table), keeping]);
    await this.amend((journal) => noteDeal(journal, pair.number, coup, faults));
  }

  /**
   * Check each series that is over and unchecked, after any check already under way.
   * @param {number} [also] A past pair that this device never saw.
   */
  check(also) {
    const checking = this.#checking.then(async () => {
      if (also) await this.amend((journal) => pairOf(journal, also));
      if (openShoes(await this.#reread()).length) {
        await (await import("./shoe-asking.js")).askAfterShoes(this);
      }
      if (this.journal.replacedAt)
        await (await import("./checking/restores.js")).explainNewPlayer(this);
      if (!dueEntries(this.journal).length) return;
      try {
        this.#showProgress(0);
        const { checkWhatIsDue } = await import("./checking/round.js");
        await checkWhatIsDue(this, (coups) => this.#showProgress(coups));
      } finally {
        this.#showProgress(null);
      }
    });
    this.#checking = checking.catch(() => {});
    return checking;
  }

  /**
   * @param {Seeds} seeds
   * @param {typeof request} send
   * @param {string} [clientSeed]
   * @returns {Promise<ActivePair>}
   */
  async #rotateFrom(seeds, send, clientSeed) {
    const number = activeNumber(seeds) + 1;
    const body = { client_seed: "", next_commitment: seeds.next_commitment };
    await this.amend((journal) => {
      body.client_seed = noteOffer(journal, number, clientSeed);
    });
    const answer = await send("/seeds/rotate", { body });
    await this.#note(answer, (journal) => noteRotation(journal, number, body, answer));
    return answer.active;
  }

  /**
   * @param {Seeds} seeds
   * @param {(journal: Journal) => void} first
   */
  async #note(seeds, first) {
    const unsigned = await unsignedPairs(this.journal, seeds);
    await this.amend((journal) => {
      first(journal);
      noteSeeds(journal, seeds, unsigned);
    });
  }

  async #reread() {
    const { player } = this.journal;
    this.journal = { ...newJournal(player), ...(await read(journalKey(player))) };
    return this.journal;
  }

  /** @param {number | null} coups */
  #showProgress(coups) {
    this.progress = coups;
    this.dispatchEvent(new Event("change"));
  }
}
