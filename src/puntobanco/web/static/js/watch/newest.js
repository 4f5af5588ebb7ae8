// An honest house whose database was put back by hand may not know. Its own signatures tell it.

import { request } from "../lib/api.js";

/**
 * @param {Partial<import("./journal.js").Journal>} journal
 * @returns {Promise<boolean>} Whether it had lost any of them, and so has retired its seeds.
 */
export async function showNewest({ newest = {} }) {
  const held = Object.values(newest);
  if (!held.length) return false;
  return (await request("/restores/compare", { body: { held } }).catch(() => null))?.retired;
}
