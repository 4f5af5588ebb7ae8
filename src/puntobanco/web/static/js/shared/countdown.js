// The time left to bet, or until bets open again, on the server's clock.

import { find } from "../lib/dom.js";
import { announce } from "../table/voice.js";

/** @import { Feed } from "./feed.js" */

const SECOND_MS = 1_000;
const WARNING_SECONDS = 5;

export class Countdown {
  #clock = find("#clock");
  #feed;
  #deadline = "";
  #wholeSeconds = 1;
  #timer = 0;

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  show() {
    const { leftMs, table, you } = this.#feed;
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
    if (isWarning && you?.seat && !you.ready) announce(`${seconds} seconds left.`);
    figure.textContent = String(seconds);
    this.#clock.classList.toggle("is-low", seconds <= WARNING_SECONDS);
    this.#clock.style.setProperty("--left", String(Math.min(1, seconds / this.#wholeSeconds)));
  }
}
