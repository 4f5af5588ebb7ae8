// Small values that outlive the page. Where the browser refuses to keep them, play goes on.

// The number is the format's version.
const PREFIX = "puntobanco.1.";

/** @typedef {"localStorage" | "sessionStorage"} Place */
/** @typedef {{id: string, address: string}} LastTable */

/** @type {Place} For what this tab alone should find again. */
export const THIS_TAB = "sessionStorage";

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
  addEventListener("storage", (event) => event.key === PREFIX + name && listener());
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
