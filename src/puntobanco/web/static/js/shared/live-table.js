// The server's latest word on a shared table, from its stream or, without one, by asking.
//
// Updates and the player's own requests take turns, so no answer overtakes another. Each coup is
// passed on once, in order, and together with the state that gives its result away.

import { sameStakes, totalCents } from "../felt/stakes.js";
import { insist } from "../lib/api.js";
import { ServerClock } from "../lib/time.js";
import { EventStream } from "./stream.js";

/** @import { Room, RoomCoup, SharedTable, Shoe, You } from "api" */

const TICK_MS = 250;
const POLL_MS = { visible: 1_000, hidden: 5_000 };
/** A stream that has said nothing this long after a deadline may be stuck. */
const OVERDUE_MS = 1_500;

export class LiveTable {
  clock = new ServerClock();
  /** @type {Shoe | null} */
  shoe;
  /** @type {You | null} */
  you;
  /** The id of the last coup passed on. */
  lastCoupId;
  /** @type {(coups: RoomCoup[]) => void} */
  #onUpdate = () => {};
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();
  #askedAt = performance.now();
  #asking = 0;

  /**
   * @param {string} path The table's, in the API.
   * @param {Room} opening
   */
  constructor(path, { table, shoe, you }) {
    this.path = path;
    this.table = table;
    this.shoe = shoe;
    this.you = you ?? null;
    this.lastCoupId = table.newest_coup_id;
    this.clock.set(table.now);
  }

  /** Until this phase ends, on the server's clock. */
  get leftMs() {
    return this.table.deadline ? Date.parse(this.table.deadline) - this.clock.now : Infinity;
  }

  /** @param {(coups: RoomCoup[]) => void} onUpdate */
  follow(onUpdate) {
    this.#onUpdate = onUpdate;
    const stream = new EventStream(
      () => `/api/v1${this.path}/events?after=${this.lastCoupId}`,
      (update) => {
        // An event can be old when it arrives, and never early.
        if (Date.parse(update.table.now) > this.clock.now) this.clock.set(update.table.now);
        this.inTurn(() => this.#hear({ shoe: this.shoe, you: null, ...update }));
      },
    );
    setInterval(() => {
      stream.openOrClose();
      const pollMs = document.hidden ? POLL_MS.hidden : POLL_MS.visible;
      const isDue = !this.#asking && performance.now() - this.#askedAt >= pollMs;
      if (isDue && (!stream.isLive || this.leftMs < -OVERDUE_MS)) this.refresh();
    }, TICK_MS);
  }

  async refresh() {
    this.#asking += 1;
    try {
      await this.inTurn(() => this.#ask());
    } finally {
      this.#asking -= 1;
      this.#askedAt = performance.now();
    }
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  inTurn(task) {
    const turn = this.#turns.then(task);
    this.#turns = turn.catch(() => {});
    // A new promise, so that a failure which the caller ignores still reaches the page.
    return turn.then((result) => result);
  }

  async #ask() {
    /** @type {RoomCoup[]} */
    const coups = [];
    for (;;) {
      /** @type {Room} */
      const update = await insist(`${this.path}?after=${coups.at(-1)?.id ?? this.lastCoupId}`);
      this.clock.set(update.table.now);
      coups.push(...update.coups);
      const hasMore =
        update.coups.length && update.coups.at(-1)?.id !== update.table.newest_coup_id;
      if (!hasMore) return this.#take({ ...update, coups });
    }
  }

  /** @param {Room} update An event is the same for everyone, so it lacks the player's own part. */
  async #hear(update) {
    if (update.table.version <= this.table.version) return;
    const { you } = this;
    if (you && needsOwnRefresh(you, update.table, this.lastCoupId)) await this.#ask();
    else
      this.#take({
        ...update,
        you: you && { ...you, ready: you.ready && isBetting(update.table) },
      });
  }

  /** @param {Room} update */
  #take({ table, shoe, coups, you }) {
    // Only a restore from a backup takes coups away.
    if (table.newest_coup_id < this.lastCoupId) return location.reload();
    const unseen = coups.filter(({ id }) => id > this.lastCoupId);
    this.lastCoupId = unseen.at(-1)?.id ?? this.lastCoupId;
    this.table = table;
    this.shoe = shoe;
    this.you = you ?? null;
    this.#onUpdate(unseen);
  }
}

/** @param {SharedTable} table */
function isBetting({ phase }) {
  return phase === "betting";
}

/**
 * Whether the player's bets have been settled, or their seat has been changed from elsewhere.
 * @param {You} you
 * @param {SharedTable} table
 * @param {number} after The last coup known.
 */
function needsOwnRefresh(you, table, after) {
  if (you.seat === null) return false;
  const seat = table.seats.find(({ seat }) => seat === you.seat);
  if (!seat || seat.name !== you.name) return true;
  if (table.newest_coup_id > after && (you.slip || totalCents(seat.bets))) return true;
  return isBetting(table) && (seat.ready !== you.ready || !sameStakes(seat.bets, you.bets));
}
