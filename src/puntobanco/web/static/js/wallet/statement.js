// The statement, as it would read if the deals that no table has shown yet had not been made.

import { request } from "../lib/api.js";

/**
 * @typedef {object} Entry
 * @property {number} entry_number
 * @property {string} entered_at
 * @property {string} kind
 * @property {number} amount_cents
 * @property {number} balance_cents
 * @property {number} held_cents Apart from the balance, for bets at shared tables.
 * @property {number | null} coup_id
 */

/**
 * Where a page starts.
 * @typedef {object} Place
 * @property {number} before An entry's number.
 * @property {number} unshownCents The net of the unshown deals that are older than that entry.
 */

const PAGE_SIZE = 25;
const ENTRIES_PER_COUP = 2;

/**
 * @param {Place | null} place Null for the newest page.
 * @param {string[]} unshownKeys
 * @returns {Promise<{entries: Entry[], older: Place | null}>}
 */
export async function statementPage(place, unshownKeys) {
  // A lost coup has one entry fewer, so even the length of a page could give it away.
  const limit = PAGE_SIZE + ENTRIES_PER_COUP * unshownKeys.length;
  /** @type {{items: Entry[]}} */
  const { items } = await request(
    `/statement?limit=${limit}${place ? `&before=${place.before}` : ""}`,
  );
  const without = unshownKeys.map((key) => ["without", key]);
  const hidden = await unshownCoups(items, without);
  let unshownCents = place?.unshownCents ?? (await unshownNet(items[0], without));
  const entries = [];
  for (const entry of items) {
    if (entries.length === PAGE_SIZE) break;
    if (hidden.includes(entry.coup_id)) unshownCents -= entry.amount_cents;
    else entries.push({ ...entry, balance_cents: entry.balance_cents - unshownCents });
  }
  const before = entries.at(-1)?.entry_number ?? 1;
  return { entries, older: before > 1 ? { before, unshownCents } : null };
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
 * @param {Entry} newest Whatever is dealt after it is not counted.
 * @param {string[][]} without
 */
async function unshownNet(newest, without) {
  if (!without.length) return 0;
  const until = ["until", new Date(Date.parse(newest.entered_at) + 1).toJSON()];
  const [all, shown] = await Promise.all([
    request(`/coups/totals?${new URLSearchParams([until])}`),
    request(`/coups/totals?${new URLSearchParams([until, ...without])}`),
  ]);
  return all.net_cents - shown.net_cents;
}
