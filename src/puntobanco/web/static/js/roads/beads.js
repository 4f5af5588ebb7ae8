// The Bead Plate: a list with one tab stop, in which arrows move and Enter opens a coup.

import { html } from "../lib/dom.js";
/** @import { Bead } from "api" */
/** @import { Names } from "./types.js" */
import { t } from "../lib/words.js";
import { ROWS } from "./marks.js";
import { describeBead } from "./words.js";

/** @type {Record<string, number>} */
const MOVES = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -ROWS,
  ArrowRight: ROWS,
  Home: -Infinity,
  End: Infinity,
};

let plates = 0;

/**
 * @param {HTMLElement} plate
 * @param {Names} names
 * @param {(id: number) => void} onOpenCoup
 */
export function createBeadPlate(plate, names, onOpenCoup) {
  const idPrefix = `bead-${++plates}`;
  /** @type {Map<number, HTMLElement>} By coup id, oldest first. */
  let shown = new Map();
  let chosen = 0;

  /** @param {number} id */
  function choose(id) {
    shown.get(chosen)?.removeAttribute("aria-selected");
    chosen = id;
    const bead = shown.get(id);
    if (!bead) return plate.removeAttribute("aria-activedescendant");
    bead.setAttribute("aria-selected", "true");
    plate.setAttribute("aria-activedescendant", bead.id);
    // By hand, as scrollIntoView would move the page and the dialog too.
    const [box, view] = [bead.getBoundingClientRect(), plate.getBoundingClientRect()];
    plate.scrollLeft += Math.min(0, box.left - view.left) + Math.max(0, box.right - view.right);
  }

  plate.addEventListener("keydown", (event) => {
    if (!shown.size || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in MOVES) {
      const ids = [...shown.keys()];
      const index = ids.indexOf(chosen) + MOVES[event.key];
      choose(ids[Math.max(0, Math.min(index, ids.length - 1))]);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onOpenCoup(chosen);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });

  // A click takes no focus, so Space is still the table's once the coup is closed.
  plate.addEventListener("mousedown", (event) => event.preventDefault());
  plate.addEventListener("click", (event) => {
    const [id] = [...shown].find(([, bead]) => bead === event.target) ?? [];
    if (id === undefined) return;
    choose(id);
    onOpenCoup(id);
  });

  /**
   * @param {Bead} bead
   * @param {Names} initials
   */
  function make(bead, initials) {
    const label = describeBead(bead, names);
    const element = html("span", {
      id: `${idPrefix}-${bead.coup_id}`,
      class: "bead",
      role: "option",
      title: label,
      "aria-label": label,
      "data-tone": bead.winner,
      "data-coup": bead.coup_id,
    });
    element.textContent = initials[bead.winner];
    element.classList.toggle("player-pair", bead.player_pair);
    element.classList.toggle("banker-pair", bead.banker_pair);
    return element;
  }

  /**
   * @param {Bead[]} beads
   * @param {Names} initials
   */
  return function show(beads, initials) {
    const drawn = plate.offsetParent ? beads : [];
    const old = shown;
    shown = new Map(drawn.map((b) => [b.coup_id, old.get(b.coup_id) ?? make(b, initials)]));
    for (const [id, bead] of old) if (!shown.has(id)) bead.remove();
    [...shown.values()].forEach((bead, index) => {
      if (plate.children[index] !== bead) plate.insertBefore(bead, plate.children[index] ?? null);
    });
    // The beads flow down the columns, so only the oldest needs to be told its row.
    plate.style.setProperty("--first-row", `${(drawn[0]?.row ?? 0) + 1}`);
    offer(plate, drawn.length > 0);

    const browsing = document.activeElement === plate && chosen !== [...old.keys()].at(-1);
    if (browsing && shown.has(chosen)) return choose(chosen);
    plate.scrollLeft = plate.scrollWidth;
    choose(drawn.at(-1)?.coup_id ?? 0);
  };
}

/**
 * An empty plate is no control, and takes no tab stop.
 * @param {HTMLElement} plate
 * @param {boolean} offered
 */
function offer(plate, offered) {
  const attributes = { role: "listbox", tabindex: "0", "aria-label": t("Bead Plate: open a coup") };
  for (const [name, value] of Object.entries(attributes)) {
    if (offered) plate.setAttribute(name, value);
    else plate.removeAttribute(name);
  }
}
