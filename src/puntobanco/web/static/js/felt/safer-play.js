// Safer play at the table: the session's meters, the reality check, and the table closing.

import { insist } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { formatCents, signedCents } from "../lib/money.js";
import { formatLength } from "../lib/time.js";
import { t } from "../lib/words.js";
import { CHECK_DUE, whyClosed } from "../safer-play/status.js";
import { announce, notify } from "./messages.js";
import { isRegulated } from "./settings.js";

/** @import { Game } from "./round.js" */
/** @import { SaferPlayStatus } from "../safer-play/status.js" */

const TICK_MS = 1_000;
/** A result is left in view for this long before a check may cover it. */
const RESULT_MS = 1_500;

export class SaferPlayPanels {
  #player;
  #game;
  /** @type {HTMLDialogElement} */
  #check = find("#reality-check");
  #quietUntil = 0;
  #asking = false;

  /**
   * @param {{saferPlay: SaferPlayStatus}} player
   * @param {Game} game
   */
  constructor(player, game) {
    this.#player = player;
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
    if (isBusy || !this.#player.saferPlay.isStale) return;
    this.#asking = true;
    await this.#game.review();
    this.#asking = false;
  }

  #betweenCoups() {
    const { overview, stop } = this.#player.saferPlay;
    // The operator has changed the pace since this page was made.
    if (overview && (overview.pace === "regulated") !== isRegulated) return location.reload();
    this.#quietUntil = performance.now() + RESULT_MS;
    this.#showMeters();
    this.#showClosure(whyClosed(stop));
    this.#showCheck();
  }

  #showMeters() {
    const { playedMs, stakedCents, netCents } = this.#player.saferPlay.played;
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

  /** @param {ReturnType<typeof whyClosed>} closed */
  #showClosure(closed) {
    const panel = find("#closure");
    if (closed && panel.hidden) {
      notify("");
      announce(t("{title}. {words}", closed));
    }
    panel.hidden = !closed;
    find("h2", panel).textContent = closed?.title ?? "";
    find("p", panel).textContent = closed?.words ?? "";
  }

  #showCheck() {
    const isDue = this.#player.saferPlay.stop?.code === CHECK_DUE && !this.#game.isDealing;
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
