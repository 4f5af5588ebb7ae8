// Small values that outlive the page. Where the browser refuses to keep them, play goes on.

// The number is the format's version.
const PREFIX = "puntobanco.1.";
const LAST_TABLE = `${PREFIX}last-table`;

/** @typedef {{id: string, address: string}} LastTable */

/**
 * @param {string} name
 * @returns {any} Null if there is none.
 */
export function load(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 */
export function save(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is off or full.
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
  try {
    return JSON.parse(sessionStorage.getItem(LAST_TABLE) ?? "null");
  } catch {
    return null;
  }
}

/** @param {LastTable | null} table */
export function keepLastTable(table) {
  try {
    sessionStorage.setItem(LAST_TABLE, JSON.stringify(table));
  } catch {
    // Storage is off or full.
  }
}
