// The shoe in play, and the latest verdicts on this table's shoes, under the watch's report.

import { find, html } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { outcomeOf, seedFacts } from "./outcome.js";
import { PARTS } from "./shoe-part.js";

/** @import { Shoe } from "api" */
/** @import { Journal } from "./journal.js" */
/** @import { ShoeWatch } from "./shoe-watch.js" */

const VERDICTS_SHOWN = 3;

export class ShoePanel {
  #shoes;
  #root = html("section", { class: "watch-shoe", id: "watch-shoe" });
  #shown = "";

  /** @param {ShoeWatch} shoes */
  constructor(shoes) {
    this.#shoes = shoes;
    find("#watch-report").after(this.#root);
  }

  /** @param {Journal} journal */
  show(journal) {
    const { shoe } = this.#shoes;
    this.#root.hidden = !shoe;
    if (!shoe) return;
    const part = this.#shoes.part(shoe);
    const content = html(
      "div",
      {},
      html("h3", { class: "eyebrow" }, shoeTitle(shoe.shoe)),
      html("p", { id: "watch-part", "data-part": part }, PARTS[part]),
      html("dl", {}, ...seedFacts(shoe), ...verdicts(journal, shoe)),
    );
    // Drawing it again would undo a selection that is about to be copied.
    if (content.innerHTML !== this.#shown) this.#root.replaceChildren(content);
    this.#shown = content.innerHTML;
  }
}

/** @param {number} number */
function shoeTitle(number) {
  return t("Shoe {number}", { number: String(number) });
}

/**
 * @param {Journal} journal
 * @param {Shoe} shoe
 */
function verdicts(journal, { room }) {
  return Object.values(journal.shoes)
    .filter((entry) => entry.room === room && entry.isOwn && entry.isOver)
    .sort((one, other) => other.number - one.number)
    .slice(0, VERDICTS_SHOWN)
    .flatMap((entry) => {
      const { standing, words } = outcomeOf(journal, entry);
      const verdict = html("dd", { "data-standing": standing }, words);
      return [html("dt", {}, shoeTitle(entry.number)), verdict];
    });
}
