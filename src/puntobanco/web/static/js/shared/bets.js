// A player's bets at a shared table, from the chips on the felt to the request.
//
// A request holds all of the bets and names its coup, so a late one can't land on the next. It is
// saved with its key as the chips go down, and after a reload the very same request is sent.

import { Betting, refuse } from "../felt/betting.js";
import { placeable, sameStakes, totalCents } from "../felt/stakes.js";
import { insist, insistAtPace, Refusal } from "../lib/api.js";
import { randomToken } from "../lib/random.js";
import { load, save } from "../lib/storage.js";
import { keepFaceDown } from "../lib/unshown.js";
import { CHECK_DUE } from "../safer-play/status.js";
import { keepStaked } from "./resume.js";
import { describeRefusal } from "./words.js";

/** @import { Stakes, Table } from "../lib/types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { SharedPlayer } from "./player.js" */
/** @import { AskedBets } from "../watch/shoe-types.js" */

/** @typedef {{key: string | null, body: AskedBets & {ready: boolean}}} BetRequest The key is null if only Ready changed. */

const DEBOUNCE_MS = 250;
/** This near the close, nothing waits. */
const HURRY_MS = 2_000;

/**
 * The chips on the felt follow what the house holds, unless they are on their way to it.
 * Fires "placed", "accepted", "refused", and "shut-out" for a chip that can't go down now.
 */
export class SharedBets extends EventTarget {
  #rules;
  #live;
  #player;
  #sender;
  /** The coup that the chips on the felt are for. */
  #coupKey = "";
  /** Whether the house held bets when the last change was made. */
  #hadBets = false;

  /**
   * @param {Table} table
   * @param {LiveTable} live
   * @param {SharedPlayer} player
   */
  constructor({ rules, rules_hash }, live, player) {
    super();
    this.#rules = rules;
    this.#live = live;
    this.#player = player;
    this.#sender = new BetSender(live, player, rules_hash, (...answer) =>
      this.#answered(...answer),
    );
    const shutOut = () => this.dispatchEvent(new Event("shut-out"));
    this.betting = new Betting(rules, player, () => this.#send({ ready: false }), shutOut);
  }

  get isReady() {
    return this.#sender.pending?.body.ready ?? this.#live.you?.ready ?? false;
  }

  get isSending() {
    return Boolean(this.#sender.pending?.key);
  }

  /** Take up bets that an earlier page left unanswered. */
  resume() {
    this.#hadBets = totalCents(this.#player.accepted) > 0;
    const request = this.#sender.resume();
    const isForNow = request && this.betting.isOpen && coupKey(request.body) === this.#coupKey;
    if (isForNow) this.betting.adopt(request.body.bets);
  }

  toggleReady() {
    const reason = !this.isReady && this.betting.objection(this.betting.stakes);
    if (reason) refuse(reason);
    else this.#send({ ready: !this.isReady });
  }

  async withdraw() {
    if (!this.betting.isOpen) return;
    this.betting.adopt({});
    this.#send({ ready: false });
    await this.#sender.sendNow();
  }

  /** @param {boolean} isOpen Whether this player may bet now. */
  followTable(isOpen) {
    const { betting, isSending } = this;
    const { table, path, lastCoupId, leftMs } = this.#live;
    const { playerId, accepted } = this.#player;
    const offered = isOpen ? placeable(this.#rules, betting.stakes) : betting.stakes;
    const isStale = !isSending && !sameStakes(offered, accepted);
    if (isStale || coupKey(table) !== this.#coupKey) betting.adopt(accepted);
    this.#coupKey = coupKey(table);
    if (isOpen && !betting.isOpen) betting.open({ sweep: false });
    if (!isOpen && betting.isOpen) betting.close(betting.stakes);
    if (!playerId) return;
    const isStaked = isSending || totalCents(accepted) > 0;
    keepStaked(playerId, path, isStaked ? lastCoupId : null);
    const shownInMs = Math.max(0, leftMs) + (this.#rules.shared?.reveal_seconds ?? 0) * 1_000;
    keepFaceDown(playerId, this.#rules.name, isStaked ? table : null, shownInMs);
  }

  /** @param {{ready: boolean}} options */
  #send({ ready }) {
    this.#hadBets = totalCents(this.#player.accepted) > 0;
    this.#sender.sendSoon(placeable(this.#rules, this.betting.stakes), ready);
    this.dispatchEvent(new Event("placed"));
  }

  /**
   * @param {BetRequest} request
   * @param {Refusal} [refusal]
   */
  #answered(request, refusal) {
    if (!refusal) this.#hadBets = totalCents(request.body.bets) > 0;
    // A reality check explains itself, and being ready too late costs nothing.
    else if (request.key && refusal.code !== CHECK_DUE)
      refuse(describeRefusal(refusal, this.#hadBets));
    this.dispatchEvent(new Event(refusal ? "refused" : "accepted"));
  }
}

/** @param {{commitment: string | null, place: number | null}} coup */
function coupKey({ commitment, place }) {
  return `${commitment}:${place}`;
}

/** Sends the newest bets once the chips have stopped moving. */
class BetSender {
  /** @type {BetRequest | null} The newest that has no answer yet. */
  pending = null;
  #timer = 0;
  #live;
  #player;
  #rulesHash;
  #onAnswer;

  /**
   * @param {LiveTable} live
   * @param {SharedPlayer} player
   * @param {string} rulesHash
   * @param {(request: BetRequest, refusal?: Refusal) => void} onAnswer
   */
  constructor(live, player, rulesHash, onAnswer) {
    this.#live = live;
    this.#player = player;
    this.#rulesHash = rulesHash;
    this.#onAnswer = onAnswer;
  }

  get #storageKey() {
    return `slip.${this.#player.playerId}.${this.#live.path}`;
  }

  /**
   * @param {Stakes} bets
   * @param {boolean} ready
   */
  sendSoon(bets, ready) {
    const { commitment, place } = this.#live.table;
    if (commitment === null || place === null) return;
    const isNew = this.pending?.key || !sameStakes(bets, this.#player.accepted);
    const body = { commitment, place, bets, rules_hash: this.#rulesHash, ready };
    this.pending = { key: isNew ? randomToken() : null, body };
    if (isNew) save(this.#storageKey, this.pending);
    clearTimeout(this.#timer);
    if (ready || this.#live.leftMs < HURRY_MS) this.sendNow();
    else this.#timer = setTimeout(() => this.sendNow(), DEBOUNCE_MS);
  }

  /** @returns {BetRequest | null} One that an earlier page left unanswered, which is now on its way. */
  resume() {
    const saved = load(this.#storageKey);
    if (!saved?.key || !saved.body?.bets) return null;
    this.pending = saved;
    this.sendNow();
    return saved;
  }

  sendNow() {
    return this.#live.inTurn(async () => {
      const request = this.pending;
      if (!request) return;
      let refusal;
      try {
        await (request.key
          ? this.#sendBets(request.key, request.body)
          : this.#sendReady(request.body));
      } catch (error) {
        if (!(error instanceof Refusal) || error.status === 401) throw error;
        refusal = error;
      }
      if (load(this.#storageKey)?.key === request.key) save(this.#storageKey, null);
      if (this.pending === request) this.pending = null;
      this.#onAnswer(request, refusal);
    });
  }

  /**
   * @param {string} key
   * @param {BetRequest["body"]} body
   */
  async #sendBets(key, body) {
    const live = this.#live;
    const { slip, you } = await insistAtPace(`${live.path}/bets`, { method: "PUT", key, body });
    const { ready: _, ...asked } = body;
    await this.#player.shoeWatch?.keepSlip(asked, slip);
    // A repeated request can be answered after the coup, with a balance that gives it away.
    if (you.slip?.signature === slip.signature) live.you = you;
    else live.refresh();
  }

  /** @param {BetRequest["body"]} body */
  async #sendReady({ commitment, place, ready }) {
    const live = this.#live;
    await insist(`${live.path}/ready`, { method: "PUT", body: { commitment, place, ready } });
    live.you &&= { ...live.you, ready };
  }
}
