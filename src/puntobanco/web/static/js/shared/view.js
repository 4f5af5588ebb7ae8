// All that a shared table adds to the felt. The shoe is shown only between coups, as its roads,
// its count of cards and its odds each give a result away.

import { announce, notify } from "../felt/messages.js";
import { spots } from "../felt/spots.js";
import { stakeOn } from "../felt/stakes.js";
import { find } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { PARTS } from "../watch/shoe-part.js";
import { keepShown } from "./resume.js";
import { SeatList } from "./seats-view.js";
import { HouseEdgePanel, ShuffleAndBurn, showGauge, showPart } from "./shoe-view.js";
import { callFor, hintFor } from "./words.js";

/** @import { Shoe } from "api" */
/** @import { Table } from "../lib/types.js" */
/** @import { Board } from "../felt/page.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { SharedPlayer } from "./player.js" */
/** @import { ViewState } from "./words.js" */

const UNSEATED = t("You no longer have a seat here, and are watching.");

const SECOND_MS = 1_000;
const WARNING_SECONDS = 5;

export class SharedView {
  /** @type {Shoe | null} As it is shown. */
  shoe = null;
  #room = find("#room");
  #shuffleAndBurn = new ShuffleAndBurn();
  #live;
  #player;
  #board;
  #countdown;
  #edges;
  #seats;
  #shoeState = "";
  #stageSaid = "";
  #lateFor = "";
  #wasAccepted = "";

  /**
   * @param {Table} table
   * @param {LiveTable} live
   * @param {SharedPlayer} player
   * @param {Board} board
   */
  constructor(table, live, player, board) {
    this.#live = live;
    this.#player = player;
    this.#board = board;
    this.#countdown = new Countdown(live);
    this.#edges = new HouseEdgePanel(table.id);
    this.#seats = new SeatList(table.rules);
  }

  showSeats() {
    const { isSeated } = this.#player;
    if (!isSeated && this.#room.classList.contains("is-seated")) notify(UNSEATED);
    this.#room.classList.toggle("is-seated", isSeated);
    this.#seats.show(this.#live.table, this.#live.you?.seat ?? null);
    this.#countdown.show();
  }

  showDeal() {
    this.#room.dataset.stage = "dealing";
    this.#room.classList.remove("is-clear");
    this.#shuffleAndBurn.end();
    this.#hint("");
    for (const spot of spots.values()) spot.classList.remove("unconfirmed");
  }

  /**
   * @param {ViewState} state
   * @param {boolean} isClear Whether the last result has left the felt.
   */
  show(state, isClear) {
    const { stage, shoe, chips, accepted, isReady } = state;
    this.#room.dataset.stage = stage;
    this.#room.classList.toggle("is-clear", isClear);
    this.#room.classList.toggle("is-ready", isReady);
    this.#hint(isClear ? hintFor(state) : "");
    for (const [id, spot] of spots) {
      spot.classList.toggle("unconfirmed", stakeOn(chips, id) !== stakeOn(accepted, id));
    }
    this.showShoe(shoe);
    if (isClear) this.#shuffleAndBurn.show(stage, shoe);
    this.#speak(state);
    this.#showPart(shoe);
  }

  /** @param {Shoe | null} shoe */
  showShoe(shoe) {
    const state = JSON.stringify(shoe);
    if (state === this.#shoeState) return;
    this.#shoeState = state;
    this.shoe = shoe;
    keepShown(shoe);
    this.#board.show(shoe?.roads ?? null);
    showGauge(shoe);
    this.#edges.show(shoe);
  }

  /** @param {string} words */
  #hint(words) {
    find("#hint").textContent = words;
  }

  /** @param {ViewState} state */
  #speak(state) {
    const { stage, table, accepted, isSending } = state;
    const moment = `${stage}:${table.commitment}:${table.place}`;
    if (moment !== this.#stageSaid && (stage === "betting" || stage === "shuffling")) {
      const call = callFor(state);
      const count = Math.ceil(this.#live.leftMs / SECOND_MS);
      announce(
        stage === "betting"
          ? tn("{call}. {count} second.", "{call}. {count} seconds.", { call, count })
          : t("{call}.", { call }),
      );
    }
    this.#stageSaid = moment;
    if (isSending) return;
    const held = JSON.stringify(accepted);
    if (held !== this.#wasAccepted && held !== "{}") announce(hintFor(state));
    this.#wasAccepted = held;
  }

  /** @param {Shoe | null} shoe */
  #showPart(shoe) {
    const { shoeWatch, isSeated } = this.#player;
    const unwatched = shoe?.client_seed ? "none" : "waiting";
    const part = shoe && shoeWatch ? shoeWatch.part(shoe) : unwatched;
    // The watch knows nothing of a contribution from another device.
    const known = part === "none" && this.#live.you?.contribution ? "elsewhere" : part;
    showPart(known);
    if (known !== "none" || !shoe || shoe.over || !isSeated) return;
    if (this.#lateFor !== shoe.commitment) notify(PARTS.none);
    this.#lateFor = shoe.commitment;
  }
}

/** The time left to bet, or until bets open again, on the server's clock. */
class Countdown {
  #clock = find("#clock");
  #live;
  #deadline = "";
  #wholeSeconds = 1;
  #timer = 0;

  /** @param {LiveTable} live */
  constructor(live) {
    this.#live = live;
  }

  show() {
    const { leftMs, table, you } = this.#live;
    clearTimeout(this.#timer);
    const seconds = Math.max(0, Math.ceil(leftMs / SECOND_MS));
    this.#clock.hidden = table.phase !== "betting";
    find("#deal").dataset.seconds = table.phase === "revealing" ? String(seconds) : "";
    if (table.phase === "idle" || table.phase === "shuffling") return;
    if (seconds) this.#timer = setTimeout(() => this.show(), (leftMs % SECOND_MS) + 1);
    if (this.#clock.hidden) return;

    if (table.deadline !== this.#deadline) this.#wholeSeconds = Math.max(1, seconds);
    this.#deadline = table.deadline ?? "";
    const figure = find("b", this.#clock);
    const isWarning = seconds === WARNING_SECONDS && figure.textContent !== String(seconds);
    if (isWarning && you?.seat && !you.ready) {
      announce(tn("{count} second left.", "{count} seconds left.", { count: seconds }));
    }
    figure.textContent = String(seconds);
    this.#clock.classList.toggle("is-low", seconds <= WARNING_SECONDS);
    this.#clock.style.setProperty("--left", String(Math.min(1, seconds / this.#wholeSeconds)));
  }
}
