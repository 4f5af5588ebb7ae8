// How many are seated at each shared table.

import { find, findAll } from "../lib/dom.js";

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} table
 * @property {boolean} private
 * @property {number} seated
 * @property {number} seats
 * @property {string} url
 */

/**
 * @param {HTMLElement} card A listing or an invitation.
 * @param {Room} room
 */
export function showSeated(card, { seated, seats }) {
  const badge = find(".seated", card);
  badge.textContent = `${seated === seats ? "Full, " : ""}${seated} of ${seats} seated`;
  badge.classList.toggle("live", seated > 0);
  for (const [place, chair] of findAll(".picture-seats > span", card).entries()) {
    chair.classList.toggle("taken", place < seated);
  }
}

/** @param {Room[]} rooms The public ones. */
export function showListings(rooms) {
  for (const card of findAll("#shared .listing")) {
    const room = rooms.find(({ table }) => table === card.dataset.table);
    if (room) showSeated(card, room);
  }
}
