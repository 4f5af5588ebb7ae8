// This browser's share in each coup: sealed while bets are open, and opened once they have closed.

import { sealOf } from "../audit/game/shares.js";
import { messageHash } from "../audit/signed.js";
import { closureOf } from "../felt/state/screen.js";
import { sameStakes, totalCents } from "../felt/state/stakes.js";
import { ignoreFailure, insist, Refusal } from "../lib/api.js";
import { randomToken } from "../lib/random.js";
import { load, save } from "../lib/storage.js";
import { accepted, coupKey, isSeated, leftMs } from "./state.js";

/** @import { RoomCoup, Signed } from "api" */
/** @import { ClosedList } from "../audit/draws.js" */
/** @import { OwnShare } from "../watch/shoe-types.js" */
/** @import { ShoeWatch } from "../watch/shoe-watch.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { SharedState } from "./state.js" */

/** A refusal that is back this long before the deadline, and was as quick, was not for lateness. */
const IN_TIME_MS = 500;

export class Shares {
  #state;
  #live;
  #shoeWatch;
  /** Other tabs and the next page can open a share that this one sealed. */
  #name;
  /** @type {OwnShare | null} Until it is opened. */
  #own = null;
  /** Whether the house has said that it has the seal of that one. */
  #isSealed = false;
  #sealedFor = "";
  #listSeen = "";

  /**
   * @param {SharedState} state
   * @param {LiveTable} live
   * @param {ShoeWatch} shoeWatch
   */
  constructor(state, live, shoeWatch) {
    this.#state = state;
    this.#live = live;
    this.#shoeWatch = shoeWatch;
    this.#name = `share.${state.playerId}.${live.path}`;
  }

  /** @param {RoomCoup[]} coups Call with each update, once the state has it. */
  follow(coups) {
    const state = this.#state;
    const { phase, closed_list: list } = state.room;
    if (!isSeated(state)) [this.#isSealed, this.#sealedFor] = [false, ""];
    for (const coup of coups) this.#noteIfUnlisted(coup, coup.closed_list);
    // A hidden tab hears of the close too late, and everyone would wait for its share.
    if (phase === "betting" && isSeated(state) && state.isVisible && !closureOf(state))
      this.#seal();
    if (list && list.signature !== this.#listSeen) this.#open(list);
    this.#listSeen = list?.signature ?? "";
  }

  /** It takes its turn ahead of this coup's bets, so that Ready can't close the window on it. */
  #seal() {
    const { room, you } = this.#state;
    const { commitment, place } = room;
    if (commitment === null || place === null || this.#sealedFor === coupKey(room)) return;
    this.#sealedFor = coupKey(room);
    const own = this.#kept(room) ?? { commitment, place, share: randomToken() + randomToken() };
    const seal = sealOf(commitment, place, own.share);
    [this.#own, this.#isSealed] = [own, false];
    if (!you?.seal) save(this.#name, own);
    this.#live.inTurn(async () => {
      const request = { method: "PUT", body: { commitment, place, seal } };
      const answer = await insist(`${this.#live.path}/seal`, request).catch(ignoreFailure);
      // Another tab or device may have been first.
      if (answer?.you.seal !== seal || this.#own !== own) return;
      this.#isSealed = true;
      save(this.#name, own);
    });
  }

  /** @param {Signed} signed */
  async #open(signed) {
    const { room } = this.#state;
    const own = this.#kept(room);
    const list = await this.#shoeWatch.keepClosedList(room, signed);
    if (!list || !own) return;
    if (!this.#seatWithSeal(list, own)) return this.#noteIfUnlisted(own, signed);
    // Another window may have changed the bets in the last moment.
    if (!this.#hasBets(list, own)) await this.#live.refresh();
    if (!this.#hasBets(list, own) || coupKey(this.#state.room) !== coupKey(own)) return;

    // Once the house has seen a share, it must never be sealed again.
    [this.#own, this.#sealedFor] = [null, ""];
    save(this.#name, null);
    const [sentAt, spareMs] = [performance.now(), leftMs(this.#state)];
    const isWanted = () => this.#state.room.closed_list?.signature === signed.signature;
    try {
      await insist(`${this.#live.path}/share`, { method: "PUT", body: own, isWanted });
      await this.#shoeWatch.keepShare(own);
    } catch (error) {
      ignoreFailure(error);
      const tookMs = performance.now() - sentAt;
      const wasInTime = tookMs < IN_TIME_MS && spareMs - tookMs > IN_TIME_MS;
      if (error instanceof Refusal && wasInTime) await this.#shoeWatch.noteLeftOut(own);
    }
  }

  /**
   * @param {{commitment: string | null, place: number | null}} coup
   * @returns {OwnShare | null}
   */
  #kept(coup) {
    const isForCoup = (/** @type {OwnShare | null} */ own) => own && coupKey(own) === coupKey(coup);
    const [own, stored] = [this.#own, load(this.#name)];
    if (this.#isSealed && isForCoup(own)) return own;
    return [stored, own].find(isForCoup) ?? null;
  }

  /**
   * @param {{commitment: string, place: number}} coup
   * @param {Signed | null} signed Its closed list.
   */
  #noteIfUnlisted(coup, signed) {
    const own = this.#own;
    if (!own || !this.#isSealed || coupKey(own) !== coupKey(coup)) return;
    this.#own = null;
    if (!signed || !this.#seatWithSeal(/** @type {any} */ (signed.message), own)) {
      this.#shoeWatch.noteLeftOut(own);
    }
  }

  /** @type {(list: ClosedList, own: OwnShare) => ClosedList["seats"][number] | undefined} */
  #seatWithSeal({ seats }, { commitment, place, share }) {
    const seal = sealOf(commitment, place, share);
    return seats?.find?.((seat) => seat?.seal === seal);
  }

  /** @type {(list: ClosedList, own: OwnShare) => boolean} */
  #hasBets(list, own) {
    const [listed, bets] = [this.#seatWithSeal(list, own), accepted(this.#state)];
    const slip = totalCents(bets) && this.#state.you?.slip;
    const hash = slip ? messageHash(slip.message) : null;
    return listed !== undefined && listed.slip === hash && sameStakes(listed.bets, bets);
  }
}
