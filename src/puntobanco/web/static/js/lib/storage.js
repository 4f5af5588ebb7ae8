// Small values that outlive the page. Where the browser refuses to keep them, play goes on.

// The number is the format's version.
const PREFIX = "puntobanco.1.";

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
