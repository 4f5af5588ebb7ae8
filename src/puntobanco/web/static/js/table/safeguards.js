// Safer play at the table: the session's meters, the reality check, and the table closing.

import { insist } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { formatCents, signedCents } from "../lib/money.js";
import { formatLength } from "../lib/time.js";
import { CHECK_DUE, closure } from "../safer-play/closure.js";
import { isRegulated } from "./settings.js";
import { announce, notify } from "./voice.js";

/** @import { Game } from "./game.js" */
/** @import { Standing } from "./standing.js" */

const TICK_MS = 1_000;
/** A result is left in view for this long before a check may cover it. */
const RESULT_MS = 1_500;

export class Safeguards {
  #seat;
  #game;
  /** @type {HTMLDialogElement} */
  #check = find("#reality-check");
  #quietUntil = 0;
  #asking = false;

  /**
   * @param {{standing: Standing}} seat
   * @param {Game} game
   */
  constructor(seat, game) {
    this.#seat = seat;
    this.#game = game;
    game.addEventListener("dealing", () => this.#showMeters());
    game.addEventListener("betting", () => this.#betweenCoups());
    setInterval(() => this.#tick(), TICK_MS);
    this.#check.addEventListener("close", () => this.#showCheck());
    for (const button of findAll("button", this.#check)) {
      button.addEventListener("click", () => this.#answer(button.dataset.goesTo));
    }
  }

  async #tick() {
    this.#showMeters();
    const isBusy = this.#asking || this.#game.isDealing || performance.now() < this.#quietUntil;
    if (isBusy || !this.#seat.standing.isStale) return;
    this.#asking = true;
    await this.#game.review();
    this.#asking = false;
  }

  #betweenCoups() {
    const { overview, stop } = this.#seat.standing;
    // The host has changed the pace since this page was made.
    if (overview && (overview.pace === "regulated") !== isRegulated) return location.reload();
    this.#quietUntil = performance.now() + RESULT_MS;
    this.#showMeters();
    this.#showClosure(closure(stop));
    this.#showCheck();
  }

  #showMeters() {
    const { playedMs, stakedCents, netCents } = this.#seat.standing.played;
    for (const [name, words] of Object.entries({
      time: formatLength(playedMs),
      staked: formatCents(stakedCents),
      net: signedCents(netCents),
    })) {
      for (const meter of findAll(`[data-session=${name}]`)) {
        if (meter.textContent !== words) meter.textContent = words;
      }
    }
  }

  /** @param {ReturnType<typeof closure>} closed */
  #showClosure(closed) {
    const panel = find("#closure");
    if (closed && panel.hidden) {
      notify("");
      announce(`${closed.title}. ${closed.words}`);
    }
    panel.hidden = !closed;
    find("h2", panel).textContent = closed?.title ?? "";
    find("p", panel).textContent = closed?.words ?? "";
  }

  #showCheck() {
    const isDue = this.#seat.standing.stop?.code === CHECK_DUE && !this.#game.isDealing;
    if (isDue === this.#check.open) return;
    if (isDue) this.#check.showModal();
    else this.#check.close();
  }

  /** @param {string} [nextPage] */
  async #answer(nextPage) {
    await insist("/reality-check", { method: "POST" });
    if (nextPage) location.assign(nextPage);
    else await this.#game.catchUp();
  }
}
