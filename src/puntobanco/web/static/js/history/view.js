// What the history page shows.

import { netFigure } from "../coup/record.js";
import { figure } from "../lib/counts.js";
import { find, findAll, html } from "../lib/dom.js";
import { formatCents } from "../lib/money.js";
import { addressOf, FILTERS } from "./address.js";

/** @import { UnshownDeal } from "./unshown.js" */
/** @typedef {{coups: number, staked_cents: number, returned_cents: number}} Totals */

/** @param {URLSearchParams} address */
export function showFilters(address) {
  for (const name of FILTERS) {
    /** @type {HTMLInputElement | HTMLSelectElement} */
    const control = find(`#filters [name=${name}]`);
    const value = address.get(name) ?? "";
    // Setting a date that is being typed would start the typing again.
    if (control.value !== value) control.value = value;
  }
  find("#clear").hidden = !FILTERS.some((name) => address.get(name));
}

/**
 * Let a table that has since closed be chosen too.
 * @param {{id: string, name: string}} table
 */
export function offerTable({ id, name }) {
  /** @type {HTMLSelectElement} */
  const select = find("#filter-table");
  if (![...select.options].some(({ value }) => value === id)) select.add(new Option(name, id));
}

/** @param {Totals | null} totals */
export function showTotals(totals) {
  const figures = totals && [
    figure(totals.coups),
    formatCents(totals.staked_cents),
    formatCents(totals.returned_cents),
    netFigure("span", totals),
  ];
  for (const [place, cell] of findAll("#totals dd").entries()) {
    cell.replaceChildren(figures?.[place] ?? "–");
  }
}

/** @param {UnshownDeal[]} deals */
export function showUnshown(deals) {
  const notes = deals.map(({ address, tableName, isShared }) =>
    html(
      "p",
      { class: "callout" },
      isShared
        ? `Your coup at ${tableName} is left out here until its cards are shown. `
        : `A deal at ${tableName} has not been shown yet, so it is left out here. `,
      html("a", { href: address }, "See it at the table"),
    ),
  );
  find("#unshown").replaceChildren(...notes);
}

/**
 * @param {string} status
 * @param {{rows?: Node[], fault?: boolean, neverPlayed?: boolean}} list
 */
export function showList(status, { rows = [], fault = false, neverPlayed = false }) {
  find("#list-status").textContent = status;
  find("#list-status").classList.toggle("fault", fault);
  find("#coups tbody").replaceChildren(...rows);
  find("#coups").hidden = !rows.length;
  find("#no-coups").hidden = !neverPlayed;
}

/**
 * @param {URLSearchParams} address
 * @param {Record<"newest" | "newer" | "older", string | null>} cursors Each link's `before`: empty
 *   for the first page, and null for no link.
 */
export function showPager(address, cursors) {
  for (const [id, before] of Object.entries(cursors)) {
    const link = find(`#${id}`);
    link.hidden = before === null;
    link.setAttribute("href", addressOf(new Map([...address, ["before", before ?? ""]])));
  }
  find("#pager").hidden = Object.values(cursors).every((before) => before === null);
}
