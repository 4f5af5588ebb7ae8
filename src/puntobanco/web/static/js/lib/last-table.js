// The table that this tab was last at. A private one can be reached only by its address.

const NAME = "puntobanco.1.last-table";

/** @typedef {{id: string, address: string}} LastTable */

/** @returns {LastTable | null} */
export function lastTable() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "null");
  } catch {
    return null;
  }
}

/** @param {LastTable | null} table */
export function keepLastTable(table) {
  try {
    sessionStorage.setItem(NAME, JSON.stringify(table));
  } catch {
    // Storage is off or full.
  }
}
