// A shoe's shares, as people paste them and as a link carries them.

import { mixesOf, mixOf } from "../audit/game/shares.js";
import { hex, isObject, listOf } from "../audit/shapes.js";
import { t } from "../lib/words.js";

/** @import { Reading } from "./inputs.js" */

/** @typedef {Map<number, string[] | string>} Shares By place: a coup's shares, or only their mix. */

// Browsers take a longer link than this, but a full table's shares can be ten times as long.
const LONGEST_IN_A_LINK = 30_000;
const PLACE = /^\d{1,3}$/;
const LINE = /^(\d{1,3})\s*:\s*(mix\s+)?(.*)$/;

/**
 * The API's JSON, of the shoe or only of its `shares`, or lines such as `4: share share`.
 * @param {string} text
 * @param {string | null} commitment The shoe's, once it is known.
 * @returns {Reading<Shares | null>} Null if they are not known. Empty if there were none.
 */
export function readShares(text, commitment) {
  const given = text.trim().toLowerCase();
  if (!given) return { value: null };
  if (["none", t("none")].includes(given)) return { value: new Map() };
  const document = given.startsWith("{") ? parse(given) : fromLines(given);
  if (commitment && (document?.commitment ?? commitment) !== commitment) {
    return { value: null, fault: t("These are the shares of a shoe with another seed.") };
  }
  const byPlace = document?.shares ?? document;
  const entries = isObject(byPlace) ? Object.entries(byPlace) : null;
  const isLines = !given.startsWith("{");
  /** @type {(entry: [string, any]) => boolean} */
  const isSound = ([place, each]) =>
    PLACE.test(place) && (listOf(hex)(each) || (isLines && hex(each)));
  if (!entries?.every(isSound)) {
    const fault = t(
      "Paste the shoe’s JSON, or a line for each coup: its place, a colon and its shares.",
    );
    return { value: null, fault };
  }
  const filled = entries.filter(([, each]) => each.length);
  return { value: new Map(filled.map(([place, each]) => [Number(place), each])) };
}

/**
 * A line to a coup, with its shares, or with their mix where the shares would be too long.
 * @param {{commitment: string, shares: Record<string, string[]>}} shoe
 */
export function sharesForLink({ commitment, shares }) {
  const lines = Object.entries(shares).map(([place, opened]) => `${place}: ${opened.join(" ")}`);
  const whole = lines.join("\n") || "none";
  if (whole.length <= LONGEST_IN_A_LINK) return whole;
  return [...mixesOf(commitment, shares)].map(([place, mix]) => `${place}: mix ${mix}`).join("\n");
}

/** @type {(commitment: string, place: number, given: string[] | string) => string} */
export function mixAt(commitment, place, given) {
  return Array.isArray(given) ? mixOf(commitment, place, given) : given;
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {string} text */
function fromLines(text) {
  /** @type {Record<string, string[] | string>} */
  const byPlace = {};
  for (const line of text.split(/\s*\n\s*/)) {
    const [, place, isMix, rest] = LINE.exec(line) ?? [];
    if (!place || Number(place) in byPlace) return null;
    byPlace[Number(place)] = isMix ? rest : (rest.match(/[^\s,]+/g) ?? []);
  }
  return byPlace;
}
