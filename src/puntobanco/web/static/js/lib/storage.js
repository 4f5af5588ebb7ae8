// Small values that outlive the page. Where the browser refuses to keep them, play goes on.
//
// A value belongs to the player, and goes when the player leaves, unless it is named below.

import { randomToken } from "./random.js";

// The number is the format's version.
const PREFIX = "puntobanco.1.";
/** Changes whenever a player leaves. Each tab keeps a copy beside its own values. */
const ERA = "era";
const OF_THE_DEVICE = new Set([ERA, "settings", "edges", "player-changed"]);

/** @typedef {"localStorage" | "sessionStorage"} Place */
/** @typedef {{id: string, address: string}} LastTable */

/** @type {Place} For what this tab alone should find again. */
export const THIS_TAB = "sessionStorage";

let pageEra = load(ERA);
catchUpThisTab();
onChangeElsewhere(ERA, catchUpThisTab);

/**
 * @param {string} name
 * @param {Place} [place]
 * @returns {any} Null if there is none.
 */
export function load(name, place = "localStorage") {
  try {
    return JSON.parse(globalThis[place].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 * @param {Place} [place]
 */
export function save(name, value, place = "localStorage") {
  if (!OF_THE_DEVICE.has(name) && hasPlayerLeft()) return;
  try {
    if (value === null) globalThis[place].removeItem(PREFIX + name);
    else globalThis[place].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is off or full.
  }
}

/**
 * @param {string} start
 * @returns {any[]} Each value whose name starts so.
 */
export function loadAll(start) {
  try {
    return Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "")
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => load(key.slice(PREFIX.length)));
  } catch {
    return [];
  }
}

/**
 * Hear when another tab changes a value.
 * @param {string} name
 * @param {() => void} listener
 */
export function onChangeElsewhere(name, listener) {
  globalThis.addEventListener?.("storage", (event) => event.key === PREFIX + name && listener());
}

/** Remove every value but the device's, in all tabs, and stop the other open pages adding any. */
export function forgetPlayer() {
  save(ERA, randomToken());
  pageEra = load(ERA);
  clear("localStorage");
  clear(THIS_TAB);
  save(ERA, pageEra, THIS_TAB);
}

/** Whether the player that this page was loaded for has since left, in another tab. */
export function hasPlayerLeft() {
  return (load(ERA) ?? pageEra) !== pageEra;
}

/** A tab that was asleep or on another site catches up when it next loads a page. */
function catchUpThisTab() {
  const era = load(ERA);
  if (era === null || era === load(ERA, THIS_TAB)) return;
  clear(THIS_TAB);
  save(ERA, era, THIS_TAB);
}

/** @param {Place} place */
function clear(place) {
  try {
    const storage = globalThis[place];
    for (const key of Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "")) {
      const isPlayers = key.startsWith(PREFIX) && !OF_THE_DEVICE.has(key.slice(PREFIX.length));
      if (isPlayers) storage.removeItem(key);
    }
  } catch {
    // Storage is off.
  }
}

/**
 * The table that this tab was last at. A private one can be reached only by its address.
 * @returns {LastTable | null}
 */
export function lastTable() {
  return load("last-table", THIS_TAB);
}

/** @param {LastTable | null} table */
export function keepLastTable(table) {
  save("last-table", table, THIS_TAB);
}
