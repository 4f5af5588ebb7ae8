// All that a shared table adds to the felt. The shoe is shown only between coups, as its roads,
// its count of cards and its odds each give a result away.

import { find } from "../lib/dom.js";
import { stakeOn } from "../table/slip.js";
import { spots } from "../table/spots.js";
import { announce, notify } from "../table/voice.js";
import { PARTS } from "../watch/shoe-words.js";
import { keepShown } from "./bookmark.js";
import { Ceremony } from "./ceremony.js";
import { Countdown } from "./countdown.js";
import { Edges } from "./edges.js";
import { Players } from "./players.js";
import { showGauge, showPart } from "./shoe-view.js";
import { callFor, hintFor } from "./words.js";

/** @import { Table } from "../lib/types.js" */
/** @import { Board } from "../table/page.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Sitter } from "./sitter.js" */
/** @import { Shoe } from "./types.js" */
/** @import { Scene } from "./words.js" */

const UNSEATED = "You no longer have a seat here, and are watching.";

export class View {
  /** @type {Shoe | null} As it is shown. */
  shoe = null;
  #room = find("#room");
  #ceremony = new Ceremony();
  #feed;
  #sitter;
  #board;
  #countdown;
  #edges;
  #players;
  #shoeState = "";
  #stageSaid = "";
  #lateFor = "";
  #wasAccepted = "";

  /**
   * @param {Table} table
   * @param {Feed} feed
   * @param {Sitter} sitter
   * @param {Board} board
   */
  constructor(table, feed, sitter, board) {
    this.#feed = feed;
    this.#sitter = sitter;
    this.#board = board;
    this.#countdown = new Countdown(feed);
    this.#edges = new Edges(table.id);
    this.#players = new Players(table.rules);
  }

  showSeats() {
    const { isSeated } = this.#sitter;
    if (!isSeated && this.#room.classList.contains("is-seated")) notify(UNSEATED);
    this.#room.classList.toggle("is-seated", isSeated);
    this.#players.show(this.#feed.table, this.#feed.you?.seat ?? null);
    this.#countdown.show();
  }

  showDeal() {
    this.#room.dataset.stage = "dealing";
    this.#room.classList.remove("is-clear");
    this.#ceremony.end();
    this.#hint("");
    for (const spot of spots.values()) spot.classList.remove("unconfirmed");
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isClear Whether the last result has left the felt.
   */
  show(scene, isClear) {
    const { stage, shoe, chips, accepted, isReady } = scene;
    this.#room.dataset.stage = stage;
    this.#room.classList.toggle("is-clear", isClear);
    this.#room.classList.toggle("is-ready", isReady);
    this.#hint(isClear ? hintFor(scene) : "");
    for (const [id, spot] of spots) {
      spot.classList.toggle("unconfirmed", stakeOn(chips, id) !== stakeOn(accepted, id));
    }
    this.showShoe(shoe);
    if (isClear) this.#ceremony.show(stage, shoe);
    this.#speak(scene);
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

  /** @param {Scene} scene */
  #speak(scene) {
    const { stage, table, accepted, isSending } = scene;
    const moment = `${stage}:${table.commitment}:${table.place}`;
    if (moment !== this.#stageSaid && (stage === "betting" || stage === "shuffling")) {
      const seconds = stage === "betting" ? `. ${Math.ceil(this.#feed.leftMs / 1000)} seconds` : "";
      announce(`${callFor(scene)}${seconds}.`);
    }
    this.#stageSaid = moment;
    if (isSending) return;
    const held = JSON.stringify(accepted);
    if (held !== this.#wasAccepted && held !== "{}") announce(hintFor(scene));
    this.#wasAccepted = held;
  }

  /** @param {Shoe | null} shoe */
  #showPart(shoe) {
    const { shoes, isSeated } = this.#sitter;
    const unwatched = shoe?.client_seed ? "none" : "waiting";
    const part = shoe && shoes ? shoes.part(shoe) : unwatched;
    // The watch knows nothing of a contribution from another device.
    const known = part === "none" && this.#feed.you?.contribution ? "elsewhere" : part;
    showPart(known);
    if (known !== "none" || !shoe || shoe.over || !isSeated) return;
    if (this.#lateFor !== shoe.commitment) notify(PARTS.none);
    this.#lateFor = shoe.commitment;
  }
}
