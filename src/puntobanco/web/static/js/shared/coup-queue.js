// Showing a shared table's coups: in order, at the player's speed, and over before the next window.

import { announce, notify } from "../felt/messages.js";
import { LONGEST_MS, Playback } from "../felt/playback.js";
import { NO_MORE, showPhase } from "../felt/round.js";
import { stakesOf } from "../felt/stakes.js";
import { signedCents } from "../lib/money.js";
import { keepFaceDown } from "../lib/unshown.js";
import { t } from "../lib/words.js";
import { TAKE_A_SEAT } from "./words.js";

/** @import { RoomCoup } from "api" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { SharedGame } from "./game.js" */
/** @import { SharedPlayer } from "./player.js" */

/** The last of the reveal is kept for reading the result. */
const READING_MS = 1_200;
const MISSED_NOTICE_MS = 10_000;

export class CoupQueue {
  /** @type {{coup: RoomCoup, receiptsStored: Promise<unknown>, animate: boolean}[]} The first is on the felt. */
  #waiting = [];
  #game;
  #live;
  #player;
  #onDone;

  /**
   * @param {SharedGame} game
   * @param {LiveTable} live
   * @param {SharedPlayer} player
   * @param {() => void} onDone Called when the last coup that there is has been shown.
   */
  constructor(game, live, player, onDone) {
    this.#game = game;
    this.#live = live;
    this.#player = player;
    this.#onDone = onDone;
  }

  /** The player's own coups whose cards have yet to turn. */
  get unshown() {
    return this.#waiting.flatMap(({ coup }) => coup.yours ?? []);
  }

  /**
   * Call with every update, as any can mean that the table has moved on.
   * @param {RoomCoup[]} coups
   * @param {boolean} [animate] False goes straight to the result.
   */
  add(coups, animate = true) {
    const receiptsStored = this.#player.note(coups);
    const wasIdle = !this.#waiting.length;
    const wanted = coups.filter((coup) => coup.yours || this.#isCurrent(coup));
    this.#waiting.push(...wanted.map((coup) => ({ coup, receiptsStored, animate })));
    if (!this.#waiting.length) return;
    if (wasIdle) this.#showAll();
    else if (!this.#isCurrent(this.#waiting[0].coup)) this.#game.dealing?.abort();
  }

  /**
   * A seat can be taken or given up while the cards are out.
   * @param {number | null} [balanceCents]
   */
  showButton(balanceCents = null) {
    const maySit = !this.#game.buttonSkips;
    showPhase("dealing", balanceCents, maySit ? TAKE_A_SEAT : t("Dealing"), maySit);
  }

  /** @param {RoomCoup} coup */
  #isCurrent({ id }) {
    const { phase, newest_coup_id } = this.#live.table;
    return phase === "revealing" && id === newest_coup_id;
  }

  async #showAll() {
    while (this.#waiting.length) {
      const [{ coup, receiptsStored, animate }] = this.#waiting;
      await this.#show(coup, receiptsStored, animate);
      this.#waiting.shift();
    }
    this.#game.dealing = null;
    this.#onDone();
  }

  /**
   * @param {RoomCoup} coup
   * @param {Promise<unknown>} receiptsStored
   * @param {boolean} animate
   */
  async #show(coup, receiptsStored, animate) {
    const game = this.#game;
    const { yours } = coup;
    const isMissed = !this.#isCurrent(coup);
    const { playerId } = this.#player;
    if (yours && playerId)
      keepFaceDown(playerId, game.rules.name, coup, isMissed ? 0 : this.#live.leftMs);
    const dealing = new AbortController();
    game.dealing = dealing;
    game.betting.close(stakesOf(yours));
    game.wipeResult(NO_MORE);
    if (!isMissed) announce(NO_MORE);
    this.showButton(yours && yours.balance_cents - yours.returned_cents);
    game.dispatchEvent(new Event("dealing"));
    await receiptsStored;

    const spareMs = isMissed || !animate ? 0 : this.#live.leftMs - READING_MS;
    if (spareMs <= 0) dealing.abort();
    const timer = setTimeout(() => dealing.abort(), spareMs);
    const manner = { onlooker: !yours, slowest: spareMs / LONGEST_MS };
    await new Playback(game.rules, dealing.signal, manner).play(coup);
    clearTimeout(timer);

    game.betting.close({});
    if (!yours) return;
    this.#player.lastBets = stakesOf(yours);
    this.#player.saferPlay.add(yours);
    game.showResult(yours);
    if (!isMissed) return;
    const net = signedCents(yours.returned_cents - yours.staked_cents);
    notify(
      t("Your bets on coup {number} were settled meanwhile: net {net}.", {
        number: coup.number,
        net,
      }),
      MISSED_NOTICE_MS,
    );
  }
}
