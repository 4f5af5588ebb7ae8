// The statement, as it would read if the deals that no table has shown yet had not been made.

import { request } from "../lib/api.js";

/** @import { Entry } from "api" */
/** @import { UnshownDeal } from "../lib/unshown.js" */

/**
 * Where a page starts.
 * @typedef {object} Place
 * @property {number} before An entry's number.
 * @property {Effect} unshown That of the unshown deals that are older than that entry.
 */

/** @typedef {{addedCents: number, releasedCents: number}} Effect On the balance, and on holds. */

const PAGE_SIZE = 25;
const MOST_ENTRIES_PER_COUP = 3;

/**
 * @param {Place | null} place Null for the newest page.
 * @param {UnshownDeal[]} deals
 * @returns {Promise<{entries: Entry[], older: Place | null}>}
 */
export async function statementPage(place, deals) {
  // A lost coup has one entry fewer, so even the length of a page could give it away.
  const limit = PAGE_SIZE + MOST_ENTRIES_PER_COUP * deals.length;
  /** @type {{items: Entry[]}} */
  const { items } = await request(
    `/statement?limit=${limit}${place ? `&before=${place.before}` : ""}`,
  );
  const hidden = await unshownCoups(items, filters(deals));
  let { addedCents, releasedCents } = place?.unshown ?? (await effectOf(deals, items[0]));
  const entries = [];
  for (const entry of items) {
    if (entries.length === PAGE_SIZE) break;
    if (hidden.includes(entry.coup_id)) {
      addedCents -= entry.amount_cents;
      if (entry.kind === "release") releasedCents -= entry.amount_cents;
    } else {
      const balance_cents = entry.balance_cents - addedCents;
      entries.push({ ...entry, balance_cents, held_cents: entry.held_cents + releasedCents });
    }
  }
  const before = entries.at(-1)?.entry_number ?? 1;
  return { entries, older: before > 1 ? { before, unshown: { addedCents, releasedCents } } : null };
}

/**
 * @param {Entry[]} entries
 * @param {string[][]} without
 * @returns {Promise<(number | null)[]>} Those of their coups that the history leaves out.
 */
async function unshownCoups(entries, without) {
  const ids = entries.flatMap(({ coup_id }) => coup_id ?? []);
  if (!without.length || !ids.length) return [];
  const range = new URLSearchParams({ before: `${ids[0] + 1}`, limit: `${new Set(ids).size}` });
  /** @type {{items: {id: number}[]}} */
  const { items } = await request(`/coups?${range}&${new URLSearchParams(without)}`);
  return ids.filter((id) => !items.some((coup) => coup.id === id));
}

/**
 * @param {UnshownDeal[]} deals
 * @param {Entry} newest Whatever is dealt after it is not counted.
 * @returns {Promise<Effect>}
 */
async function effectOf(deals, newest) {
  if (!deals.length) return { addedCents: 0, releasedCents: 0 };
  const until = ["until", new Date(Date.parse(newest.entered_at) + 1).toJSON()];
  const [all, shown, withoutShared] = await Promise.all(
    [[], deals, deals.filter(({ isShared }) => isShared)].map((leftOut) =>
      request(`/coups/totals?${new URLSearchParams([until, ...filters(leftOut)])}`),
    ),
  );
  // A shared coup takes its stakes from their hold, and not from the balance.
  const releasedCents = all.staked_cents - withoutShared.staked_cents;
  return { addedCents: all.net_cents - shown.net_cents + releasedCents, releasedCents };
}

/** @param {UnshownDeal[]} deals */
function filters(deals) {
  return deals.map(({ filter }) => filter);
}
