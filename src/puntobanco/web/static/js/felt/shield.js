// The shield on the felt: how many coups are unchecked, and one press to check them.

import { find } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { doubts, lastTally, problemsOf, standing, uncheckedCoups } from "../watch/journal.js";
import { isLasting } from "../watch/store.js";
import { verifiedWords } from "../watch/words.js";
import { announce } from "./messages.js";
import { tell } from "./state/notices.js";

/** @import { Journal } from "../watch/journal.js" */
/** @import { Report } from "../watch/report.js" */
/** @import { ShoePanel } from "../watch/shoe-panel.js" */
/** @import { ShoeWatch } from "../watch/shoe-watch.js" */
/** @import { Watch } from "../watch/watch.js" */
/** @import { Game } from "./state/game.js" */

/** At this many the table checks by itself, which bounds the receipts that wait in storage. */
const MAX_UNCHECKED_RECEIPTS = 10_000;
const NO_STORAGE = t("This browser won't store receipts. Check your coups before you leave.");

export class Shield {
  #watch;
  #game;
  #shoes;
  /** @type {ShoePanel | undefined} */
  #panel;
  #button = find("#shield");
  /** @type {HTMLDialogElement} */
  #dialog = find("#watch");
  /** @type {Promise<Report> | null} Fetched when it is first wanted. */
  #report = null;
  #concernsShown;
  #checkAnnounced;
  #storageWarned = false;

  /**
   * @param {Watch} watch
   * @param {Game} game
   * @param {ShoeWatch} [shoes] At a shared table.
   */
  constructor(watch, game, shoes) {
    this.#watch = watch;
    this.#game = game;
    this.#shoes = shoes;
    this.#concernsShown = concerns({ ...watch.journal, unannounced: false });
    this.#checkAnnounced = String(watch.journal.lastChecked);
    this.#button.addEventListener("click", () => this.#press());
    watch.addEventListener("change", () => this.#show());
    game.store.onChange(
      () => game.store.screen.phase,
      (phase) => phase !== "closed" && phase !== "dealing" && this.#betweenCoups(),
    );
  }

  async #press() {
    const isSolo = !this.#shoes;
    if (isSolo && this.#game.isDealing) return;
    const report = await this.#open();
    if (isSolo && standing(this.#watch.journal) === "unchecked") await report.rotateAndCheck();
  }

  async #open() {
    this.#report ??= import("../watch/report.js").then(({ Report }) => new Report(this.#watch));
    const report = await this.#report;
    if (this.#shoes) {
      const { ShoePanel } = await import("../watch/shoe-panel.js");
      this.#panel ??= new ShoePanel(this.#shoes);
      this.#panel.show(this.#watch.journal);
    }
    report.show();
    if (!this.#dialog.open) this.#dialog.showModal();
    return report;
  }

  #betweenCoups() {
    this.#show();
    const { pairs, active } = this.#watch.journal;
    const isFull = pairs[active]?.receipts >= MAX_UNCHECKED_RECEIPTS;
    if (isFull && !this.#dialog.open) this.#open().then((report) => report.rotateAndCheck());
  }

  /** A receipt is kept before its cards are shown, and the shield must not run ahead of them. */
  #show() {
    if (this.#game.isDealing) return;
    const { journal, progress } = this.#watch;
    const [count, state, more = ""] = wordsFor(journal, this.#shoes).split("|");
    this.#button.dataset.standing = standing(journal);
    find("#shield-count").textContent = count;
    find("#shield-state").textContent = state;
    find("#shield-more").textContent = more;
    this.#report?.then((report) => report.show());
    this.#panel?.show(journal);
    if (progress === null) this.#speakUp(journal);
  }

  /** @param {Journal} journal */
  #speakUp(journal) {
    if (concerns(journal) > this.#concernsShown) this.#open();
    this.#concernsShown = concerns(journal);
    if (String(journal.lastChecked) !== this.#checkAnnounced && !this.#dialog.open) {
      announce(verifiedWords(lastTally(journal)));
    }
    this.#checkAnnounced = String(journal.lastChecked);
    const isNews = !isLasting() && !this.#storageWarned;
    this.#storageWarned = !isLasting();
    if (isNews) this.#game.store.apply(tell, NO_STORAGE);
  }
}

/** @param {Journal} journal */
function concerns(journal) {
  return problemsOf(journal).length + doubts(journal);
}

/**
 * @param {Journal} journal
 * @param {ShoeWatch} [shoes]
 * @returns {string} Two lines, and an ending for the second where there is room, parted by `|`.
 */
function wordsFor(journal, shoes) {
  const count = uncheckedCoups(journal);
  switch (standing(journal)) {
    case "alarm":
      return count ? t("Alarm|see why| · {count} unchecked", { count }) : t("Alarm|see why");
    case "doubt":
      return count ? t("Notice|see why| · {count} unchecked", { count }) : t("Notice|see why");
    case "unchecked":
      return shoes
        ? tn(
            "{count} coup|unchecked| until the shoe ends",
            "{count} coups|unchecked| until the shoe ends",
            { count },
          )
        : tn("{count} coup|unchecked| · check now", "{count} coups|unchecked| · check now", {
            count,
          });
    case "verified": {
      const { verified, coups } = lastTally(journal);
      return t("{verified} of {coups}|verified| on this device", { verified, coups });
    }
    case "idle": {
      if (!shoes?.shoe) return t("0 coups|unchecked");
      const number = String(shoes.shoe.shoe);
      return shoes.shoe.server_seed
        ? t("Shoe {number}|revealed", { number })
        : t("Shoe {number}|committed", { number });
    }
  }
}
