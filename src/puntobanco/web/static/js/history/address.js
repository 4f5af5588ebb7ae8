// The page's address holds its filters and place. Its dates are the player's own days.

import { t } from "../lib/words.js";

/** The address asks for something that can't be shown. */
export class BadAddress extends Error {}

export const FILTERS = ["table", "from", "to", "winner", "outcome"];

/**
 * @param {Iterable<[string, unknown]>} fields Empty ones are left out.
 * @returns {string}
 */
export function addressOf(fields) {
  const given = [...fields].filter(([, value]) => value).map(([name, value]) => [name, `${value}`]);
  return given.length ? `/history?${new URLSearchParams(given)}` : "/history";
}

/**
 * The filters as the API takes them.
 * @param {URLSearchParams} address
 */
export function apiFilters(address) {
  const query = new URLSearchParams();
  for (const name of ["table", "winner", "outcome"]) {
    const value = address.get(name);
    if (value) query.set(name, value);
  }
  const [from, to] = [address.get("from"), address.get("to")];
  if (from) query.set("since", startOfDay(from, 0));
  if (to) query.set("until", startOfDay(to, 1));
  if (from && to && to < from) throw new BadAddress(t("The To date is before the From date."));
  return query;
}

/**
 * Days are counted on the calendar, as one with a clock change is not 24 hours long.
 * @param {string} day As in `2030-01-31`.
 * @param {number} daysLater
 */
function startOfDay(day, daysLater) {
  const inUtc = new Date(`${day}T00:00Z`);
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || !inUtc.toJSON()?.startsWith(day)) {
    throw new BadAddress(
      t("“{text}” is not a date, such as 2030-01-31.", { text: day.slice(0, 40) }),
    );
  }
  inUtc.setUTCDate(inUtc.getUTCDate() + daysLater);
  return new Date(inUtc.toJSON().replace("Z", "")).toJSON();
}
