// The optional panel of each spot's house edge, counted from the cards seen in this shoe.

import { Refusal, request, Unreachable } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { percent } from "../odds/numbers.js";

/** @import { Odds } from "../odds/types.js" */
/** @import { Shoe } from "./types.js" */

export class Edges {
  #panel = find("#edges");
  #toggle = find("#edges-toggle");
  #tableId;
  /** @type {string[]} */
  #seen = [];
  /** Counts questions, as each outdates any answer still on its way. */
  #turn = 0;

  /** @param {string} tableId */
  constructor(tableId) {
    this.#tableId = tableId;
    this.#open(load("edges") === true);
    this.#toggle.addEventListener("click", () => {
      this.#open(Boolean(this.#panel.hidden));
      save("edges", !this.#panel.hidden);
      this.#count();
    });
  }

  /** @param {Shoe | null} shoe */
  show(shoe) {
    const isLive = shoe?.shown && !shoe.over;
    this.#seen = isLive ? [shoe.shown, ...shoe.dealt].join(" ").split(" ") : [];
    this.#count();
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    this.#panel.hidden = !isOpen;
    this.#toggle.ariaExpanded = String(isOpen);
    find("#room").classList.toggle("has-edges", isOpen);
  }

  async #count() {
    if (this.#panel.hidden) return;
    const turn = ++this.#turn;
    const { length } = this.#seen;
    const query = new URLSearchParams({ remove: this.#seen.join(" ") });
    /** @type {Odds | null} */
    let odds = null;
    try {
      odds = await request(`/tables/${this.#tableId}/odds?${query}`);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    }
    if (turn !== this.#turn) return;
    const basis = length ? `${length} card${length === 1 ? "" : "s"} seen` : "full shoe";
    find("#edges-basis").textContent = odds ? basis : "not counted";
    for (const figure of findAll("[data-edge]", this.#panel)) {
      const spot = odds?.spots[figure.dataset.edge ?? ""];
      figure.textContent = spot ? percent(spot.house_edge) : "–";
      figure.title = spot?.house_edge_exact ?? "";
    }
  }
}
