// Values by key, in IndexedDB. What the browser refuses to keep is held in memory, and is stored
// if the browser relents before the page closes.

import { hasPlayerLeft } from "../lib/storage.js";

const DATABASE = "puntobanco-watch";
const VERSION = 1;
const SHELF = "records";

/** Past this many changes to one value, the browser is taken to have refused it for good. */
const MOST_CHANGES_OWED = 1_000;

/** @typedef {(value: any) => any} Change */

/** @type {Map<string, any>} */
const inMemory = new Map();
/** @type {Map<string, Change[]>} They are made again, as another tab may have made its own. */
const owed = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opening;
/** @type {Promise<unknown>} */
let updating = Promise.resolve();
let hasOpened = false;

/** Whether everything written so far will outlive the page. */
export function isLasting() {
  return inMemory.size === 0;
}

/** Whether the browser holds records that it will not show at the moment. */
export async function isAway() {
  return transact("readonly", (shelf) => shelf.get("")).then(
    () => false,
    () => hasOpened,
  );
}

/**
 * @param {string} key
 * @param {unknown} [lastKnown] Stands in for it while the browser will not say.
 * @returns {Promise<any>} Undefined if there is none.
 */
export async function read(key, lastKnown) {
  return (
    inMemory.get(key) ?? transact("readonly", (shelf) => shelf.get(key)).catch(() => lastKnown)
  );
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
 * @param {(value: T) => T} change Given undefined if there is none. It may be called again later.
 * @param {T} [lastKnown] As for `read`.
 * @returns {Promise<T>}
 */
export function update(key, change, lastKnown) {
  const turn = updating.then(async () => {
    try {
      const value = await commit(key, change);
      for (const other of [...owed.keys()]) await commit(other).catch(() => {});
      return value;
    } catch {
      return holdInMemory(key, change, lastKnown);
    }
  });
  updating = turn.catch(() => {});
  return turn;
}

/**
 * Store the changes that are owed to a value, and then a new one.
 * @param {string} key
 * @param {Change} [change]
 */
async function commit(key, change = (value) => value) {
  if (inMemory.has(key) && !owed.has(key)) throw new Error("The stored value is out of date.");
  /** @type {any} */
  let value;
  await transact("readwrite", (shelf) => {
    const reading = shelf.get(key);
    reading.onsuccess = () => {
      try {
        if (hasPlayerLeft()) throw new Error("It would outlive the erasure of the rest.");
        value = reading.result;
        for (const each of [...(owed.get(key) ?? []), change]) value = each(value);
        shelf.put(value, key);
      } catch {
        shelf.transaction.abort();
      }
    };
    return reading;
  });
  forget(key);
  return value;
}

/** @type {(key: string, change: Change, lastKnown: unknown) => Promise<any>} */
async function holdInMemory(key, change, lastKnown) {
  const value = change(structuredClone(await read(key, lastKnown)));
  if (!inMemory.has(key)) owed.set(key, []);
  if ((owed.get(key)?.push(change) ?? 0) > MOST_CHANGES_OWED) owed.delete(key);
  inMemory.set(key, value);
  return value;
}

/** @param {string} key */
function forget(key) {
  inMemory.delete(key);
  owed.delete(key);
}

/**
 * @param {string} prefix
 * @param {string} [spareFrom] Keys from this one on stay.
 */
export async function erase(prefix, spareFrom) {
  for (const key of keysInMemory(prefix)) if (!spareFrom || key < spareFrom) forget(key);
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
 * Browsers drop the connection of a tab in the background, so a failure is tried on a new one.
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>} The request's result, once the transaction has committed.
 */
async function transact(mode, work) {
  opening ??= open();
  const first = opening;
  try {
    return await transactOn(await first, mode, work);
  } catch {
    if (opening === first) {
      first.then((database) => database.close()).catch(() => {});
      opening = open();
    }
    return transactOn(await opening, mode, work);
  }
}

/**
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => IDBRequest} work
 */
function transactOn(database, mode, work) {
  const transaction = database.transaction(SHELF, mode);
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
      hasOpened = true;
      resolve(request.result);
    };
  });
}
