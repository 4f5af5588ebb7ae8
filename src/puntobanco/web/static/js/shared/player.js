// A player at a shared table: their seat, their balance and their part in the shuffle.

import { onExistingSpots, totalCents } from "../felt/stakes.js";
import { insist, Refusal, request, Unreachable } from "../lib/api.js";
import { load, save } from "../lib/storage.js";
import { MINUTE_MS } from "../lib/time.js";
import { SaferPlayStatus, whyClosed } from "../safer-play/status.js";
import { ShoeWatch } from "../watch/shoe-watch.js";

/** @import { Coup, Overview, RoomCoup } from "api" */
/** @import { Stakes, Table } from "../lib/types.js" */
/** @import { Watch } from "../watch/watch.js" */
/** @import { LiveTable } from "./live-table.js" */

const STAY_MS = 40_000;
/** A forgotten tab gives its seat up, as everyone else would wait out each window for it. */
const LONGEST_HIDDEN_MS = 5 * MINUTE_MS;

export class SharedPlayer {
  saferPlay = new SaferPlayStatus();
  /** @type {string | null} Null for a visitor who has not entered. */
  playerId = null;
  /** @type {ShoeWatch | null} */
  shoeWatch = null;
  #live;
  #table;
  /** The commitment of the last shoe offered a contribution. */
  #offeredTo = "";
  #shoeSeen = "";
  #lookedAt = performance.now();

  /**
   * @param {LiveTable} live
   * @param {Table} table
   */
  constructor(live, table) {
    this.#live = live;
    this.#table = table;
    setInterval(() => this.#stay(), STAY_MS);
  }

  get isSeated() {
    return typeof this.#live.you?.seat === "number";
  }

  get isStopped() {
    return whyClosed(this.saferPlay.stop) !== null;
  }

  /** @returns {Stakes} What the house holds for the next coup. */
  get accepted() {
    return this.#live.you?.bets ?? {};
  }

  /** What the bets may come to, as they replace those that are held. */
  get balanceCents() {
    return (this.#live.you?.balance_cents ?? 0) + totalCents(this.accepted);
  }

  get lastBets() {
    return onExistingSpots(this.#table.rules, load(`bets.${this.playerId}.${this.#table.id}`));
  }

  set lastBets(bets) {
    save(`bets.${this.playerId}.${this.#table.id}`, bets);
  }

  /** @param {Watch} watch */
  enter(watch) {
    this.playerId = watch.journal.player;
    this.shoeWatch = new ShoeWatch(watch, this.#table);
    return this.shoeWatch;
  }

  /** @param {() => Coup[]} unshown The player's coups that the session must not count yet. */
  async review(unshown) {
    /** @type {Overview} */
    const overview = await insist("/safer-play");
    // Any coup that the overview counts is known after this.
    await this.#live.refresh();
    this.saferPlay.adopt(overview);
    for (const { dealt_at, staked_cents, returned_cents } of unshown()) {
      const takenBack = { dealt_at, staked_cents: -staked_cents, returned_cents: -returned_cents };
      if (dealt_at <= overview.now) this.saferPlay.add(takenBack);
    }
  }

  /** @param {string} name */
  async sit(name) {
    await request(`${this.#live.path}/seat`, { method: "PUT", body: { name } });
    this.#offeredTo = "";
    await this.#live.refresh();
  }

  async leave() {
    await request(`${this.#live.path}/seat`, { method: "DELETE" });
    await this.#live.refresh();
  }

  /**
   * Pass the update through the watch, and contribute to a shoe that is being shuffled.
   * @param {RoomCoup[]} coups
   * @returns {Promise<unknown>} Once their receipts are kept.
   */
  note(coups) {
    const { shoeWatch } = this;
    if (!shoeWatch) return Promise.resolve();
    const kept = coups.map((coup) => shoeWatch.keepCoup(coup));
    const { shoe } = this.#live;
    const state = JSON.stringify(shoe);
    if (state !== this.#shoeSeen) kept.push(shoeWatch.see(shoe));
    this.#shoeSeen = state;
    this.#contribute(shoeWatch);
    return Promise.all(kept);
  }

  /** @param {ShoeWatch} shoeWatch */
  async #contribute(shoeWatch) {
    const { table, shoe, path } = this.#live;
    if (table.phase !== "shuffling" || !shoe || !this.isSeated) return;
    if (shoe.commitment === this.#offeredTo) return;
    this.#offeredTo = shoe.commitment;
    const body = { commitment: shoe.commitment, contribution: await shoeWatch.offer(shoe) };
    try {
      await shoeWatch.offered(shoe, (await insist(`${path}/contributions`, { body })).you);
    } catch (error) {
      // Too late for this shoe, which the page says once it starts.
      if (!(error instanceof Refusal) || error.status === 401) throw error;
    }
  }

  /** The answer is not read: its balance could give away a coup that has yet to be shown. */
  async #stay() {
    if (!document.hidden) this.#lookedAt = performance.now();
    const isAway = performance.now() - this.#lookedAt > LONGEST_HIDDEN_MS;
    if (!this.isSeated || this.isStopped || isAway) return;
    try {
      await request(`${this.#live.path}/seat/stay`, { method: "POST" });
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    }
  }
}
