// The shoe in play, and the latest verdicts on this table's shoes, under the watch's report.

import { find, html } from "../lib/dom.js";
import { PARTS, shoeOutcome } from "./shoe-words.js";

/** @import { Journal } from "./journal.js" */
/** @import { Shoe } from "./shoe-types.js" */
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
      html("h3", { class: "eyebrow" }, `Shoe ${shoe.shoe}`),
      html("p", { id: "watch-part", "data-part": part }, PARTS[part]),
      html("dl", {}, ...seeds(shoe), ...verdicts(journal, shoe)),
    );
    // Drawing it again would undo a selection that is about to be copied.
    if (content.innerHTML !== this.#shown) this.#root.replaceChildren(content);
    this.#shown = content.innerHTML;
  }
}

/** @param {Shoe} shoe */
function seeds({ commitment, client_seed, server_seed }) {
  const fields = { Commitment: commitment, "Client seed": client_seed, "Server seed": server_seed };
  return Object.entries(fields).flatMap(([name, value]) =>
    value ? [html("dt", {}, name), html("dd", {}, html("code", {}, value))] : [],
  );
}

/**
 * @param {Journal} journal
 * @param {Shoe} shoe
 */
function verdicts(journal, { room }) {
  return Object.values(journal.shoes)
    .filter((note) => note.room === room && note.isOwn && note.isOver)
    .sort((one, other) => other.number - one.number)
    .slice(0, VERDICTS_SHOWN)
    .flatMap((note) => {
      const { standing, words } = shoeOutcome(journal, note);
      const verdict = html("dd", { "data-standing": standing }, words);
      return [html("dt", {}, `Shoe ${note.number}`), verdict];
    });
}
