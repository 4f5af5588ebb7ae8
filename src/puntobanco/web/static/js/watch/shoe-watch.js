// The watch over a shared table. Every answer about a shoe, a slip or a coup passes through it.

import { randomToken } from "../lib/random.js";
import { raise } from "./journal.js";
import { rulesKey } from "./keys.js";
import { showNewest } from "./newest.js";
import { fetchShoe } from "./shoe-asking.js";
import { heldInShoe, heldSlip, shoeReceiptFaults, slipFaults } from "./shoe-bets.js";
import { partIn, raiseInShoe, shoeCommittedTo, shoeId } from "./shoe-journal.js";
import {
  checkContribution,
  checkSeed,
  coupCards,
  isUnsigned,
  isWellFormed,
  noteCards,
  noteShoe,
} from "./shoe-notes.js";
import { ShoeRecords } from "./shoe-records.js";
import { update } from "./store.js";

/** @import { Fault } from "../check/findings.js" */
/** @import { Signed, Table } from "../lib/types.js" */
/** @import { Journal } from "./journal.js" */
/** @import { AskedBets, RoomCoup, Shoe, ShoeNote } from "./shoe-types.js" */
/** @import { Watch } from "./watch.js" */

const UNREADABLE = "The house described a shoe in a way that can't be checked.";

export class ShoeWatch {
  /** @type {Shoe | null} The newest that the page has been given. */
  shoe = null;
  #watch;
  #table;
  #stageChecked = "";
  /** @type {Promise<unknown>} */
  #queue;

  /**
   * @param {Watch} watch
   * @param {Table} table
   */
  constructor(watch, table) {
    this.#watch = watch;
    this.#table = table;
    this.#queue = showNewest(watch.journal);
  }

  /**
   * Note a state of the shoe. Shoes that are over are then audited, which nobody waits for.
   * @param {Shoe | null} shoe
   */
  see(shoe) {
    return this.#inTurn(async () => {
      const stage = `${shoe?.shoe} ${shoe?.over}`;
      if (shoe) await this.#note(shoe);
      if (stage !== this.#stageChecked) this.#watch.check();
      this.#stageChecked = stage;
    });
  }

  /**
   * A shoe gets one contribution however often it is asked for, or the house could refuse each
   * until one suited it. It is made only now that the commitment is noted.
   * @param {Shoe} shoe
   * @returns {Promise<string>}
   */
  offer(shoe) {
    return this.#inTurn(async () => {
      let contribution = randomToken();
      await this.#note(shoe, (_, note) => {
        note.offered ??= contribution;
        contribution = note.offered;
      });
      return contribution;
    });
  }

  /**
   * @param {Shoe} shoe
   * @param {{contribution: string | null}} you The house's answer.
   */
  offered(shoe, { contribution }) {
    return this.#inTurn(() =>
      this.#note(shoe, (journal, note) => {
        if (!contribution) return;
        note.counted ??= contribution;
        note.isOwn = true;
        checkContribution(journal, note);
      }),
    );
  }

  /** @param {Shoe} shoe */
  part(shoe) {
    return partIn(this.#watch.journal.shoes[shoeId(shoe)], shoe);
  }

  /**
   * @param {AskedBets} asked
   * @param {Signed} signed
   */
  keepSlip(asked, signed) {
    return this.#inTurn(async () => {
      const note = await this.#find(asked.commitment);
      if (!note) return;
      const { journal } = this.#watch;
      const { rules_hash: hash, rules } = this.#table;
      const slip = heldSlip(asked, signed);
      const faults = await slipFaults(journal, note, slip, signed);
      await update(rulesKey(journal.player, hash), (first) => first ?? { hash, rules });
      const isNew = slip && (await new ShoeRecords(journal.player, note).keepSlip(slip));
      await this.#amend(note, asked.place, faults, (_, noted) => {
        noted.isOwn = true;
        if (isNew) noted.receipts += 1;
      });
    });
  }

  /** @param {RoomCoup} coup Any coup, before it is shown. */
  keepCoup(coup) {
    return this.#inTurn(async () => {
      const { yours, place } = coup;
      const here =
        this.shoe && this.#watch.journal.shoes[shoeId({ ...this.shoe, shoe: coup.shoe })];
      const note = here ?? (await this.#find(coup.commitment, { ask: yours !== null }));
      if (!note) return;
      const { journal } = this.#watch;
      const records = new ShoeRecords(journal.player, note);
      const [slip, receipts] = await Promise.all([records.slipAt(place), records.receipts()]);
      const known = { table: this.#table, slip, receipts };
      const faults = yours ? await shoeReceiptFaults(journal, note, { ...coup, yours }, known) : [];
      const held = yours && heldInShoe(yours);
      const isNew = held && (await records.keepReceipt(held));
      const cards = coup.steps.flatMap(({ card }) => card ?? []).join(" ");
      if (coup.commitment !== note.seen.commitment) {
        faults.push(["swapped_commitment", "The coup came from another shoe than was committed."]);
      }
      await this.#amend(note, place, faults, (amended, noted) => {
        if (coupCards(cards) && Number.isSafeInteger(place))
          noteCards(amended, noted, place, cards);
        if (yours) noted.isOwn = true;
        if (!isNew) return;
        amended.newest.shoeReceipt = yours.receipt;
        noted.receipts += 1;
        noted.coups = Math.max(noted.coups, receipts.length + 1);
      });
    });
  }

  /**
   * @param {Shoe} shoe
   * @param {(journal: Journal, note: ShoeNote) => void} [then]
   */
  async #note(shoe, then) {
    if (!isWellFormed(shoe)) {
      return this.#watch.amend((journal) => raise(journal, "misreported_coup", UNREADABLE));
    }
    const unsigned = await isUnsigned(shoe);
    if (!then && shoe.shoe >= (this.shoe?.shoe ?? 0)) this.shoe = shoe;
    await this.#watch.amend((journal) => {
      const { previous, room } = shoe;
      const before = previous && journal.shoes[shoeId({ room, shoe: previous.shoe })];
      if (before && !before.isOver && previous.server_seed) {
        checkSeed(journal, before, previous.server_seed, this.#table);
      }
      for (const note of Object.values(journal.shoes)) {
        note.isOver ||= note.room === room && note.number < shoe.shoe;
      }
      const note = noteShoe(journal, shoe, { table: this.#table.name, unsigned });
      if (shoe.server_seed) checkSeed(journal, note, shoe.server_seed, this.#table);
      then?.(journal, note);
    });
  }

  /**
   * A coup can arrive before its shoe does, after a reload or a lost connection.
   * @param {string} commitment
   */
  async #find(commitment, { ask = true } = {}) {
    if (ask && !shoeCommittedTo(this.#watch.journal, commitment)) {
      const shoe = await fetchShoe(commitment);
      if (shoe) await this.#note(shoe);
    }
    return shoeCommittedTo(this.#watch.journal, commitment);
  }

  /**
   * @param {ShoeNote} note
   * @param {number} place
   * @param {Fault[]} faults
   * @param {(journal: Journal, note: ShoeNote) => void} change
   */
  async #amend(note, place, faults, change) {
    await this.#watch.amend((journal) => {
      journal.shoes[note.id] ??= note;
      change(journal, journal.shoes[note.id]);
      for (const [code, detail] of faults) raiseInShoe(journal, note, code, detail, place);
    });
    // The last coup's receipt can arrive after its shoe has been checked.
    if (note.isOver) this.#watch.check();
  }

  /**
   * Answers are noted in the order in which they came, whether or not the page waits for each.
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const turn = this.#queue.then(task);
    this.#queue = turn.catch(() => {});
    return turn;
  }
}
