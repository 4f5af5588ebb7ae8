// Values by key, in IndexedDB. What the browser refuses to keep is held until the page closes.

const DATABASE = "puntobanco-watch";
const VERSION = 1;
const SHELF = "records";

/** @type {Map<string, any>} */
const inMemory = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** Whether everything written so far will outlive the page. */
export function isLasting() {
  return inMemory.size === 0;
}

/**
 * @param {string} key
 * @returns {Promise<any>} Undefined if there is none.
 */
export async function read(key) {
  return inMemory.get(key) ?? transact("readonly", (shelf) => shelf.get(key)).catch(() => {});
}

/**
 * @param {string} prefix
 * @returns {Promise<any[]>} In the order of their keys, with any held only in memory last.
 */
export async function readAll(prefix) {
  const stored = await transact("readonly", (shelf) => shelf.getAll(under(prefix))).catch(() => []);
  return [...stored, ...keysInMemory(prefix).map((key) => inMemory.get(key))];
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export async function write(key, value) {
  await update(key, () => value);
}

/**
 * Change a value in one transaction, so that no other tab's change is lost.
 * @template T
 * @param {string} key
 * @param {(value: T) => T} change Given undefined if there is none.
 * @returns {Promise<T>}
 */
export async function update(key, change) {
  /** @type {any} */
  let value;
  try {
    if (inMemory.has(key)) throw new Error("The stored value is out of date.");
    await transact("readwrite", (shelf) => {
      const reading = shelf.get(key);
      reading.onsuccess = () => {
        try {
          value = change(reading.result);
          shelf.put(value, key);
        } catch {
          shelf.transaction.abort();
        }
      };
      return reading;
    });
  } catch {
    const stored = await read(key);
    value = change(structuredClone(inMemory.get(key) ?? stored));
    inMemory.set(key, value);
  }
  return value;
}

/**
 * @param {string} prefix
 * @param {string} [spareFrom] Keys from this one on stay.
 */
export async function erase(prefix, spareFrom) {
  for (const key of keysInMemory(prefix)) if (!spareFrom || key < spareFrom) inMemory.delete(key);
  await transact("readwrite", (shelf) => shelf.delete(under(prefix, spareFrom))).catch(() => {});
}

/** @param {string} prefix */
function keysInMemory(prefix) {
  return [...inMemory.keys()].filter((key) => key.startsWith(prefix)).sort();
}

/**
 * @param {string} prefix
 * @param {string} [end]
 */
function under(prefix, end = `${prefix}\uffff`) {
  return IDBKeyRange.bound(prefix, end, false, true);
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>} The request's result, once the transaction has committed.
 */
async function transact(mode, work) {
  opening ??= open();
  const transaction = (await opening).transaction(SHELF, mode);
  const request = work(transaction.objectStore(SHELF));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onerror = request.onblocked = () => reject(request.error);
    request.onsuccess = () => {
      // A tab with a later version must not have to wait for this one to close.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
