// As much of IndexedDB as the watch uses, with the ways in which browsers let a page down.

/** A file never changes, so it needs no copy. */
const copy = (value) => (value?.stream ? value : structuredClone(value));

export class Shelf {
  values = new Map();
  /** While it is, no connection can be opened. */
  isAway = false;
  #connections = new Set();

  /** What a page finds as `indexedDB` and `IDBKeyRange`. */
  globals = {
    indexedDB: { open: () => this.#open() },
    IDBKeyRange: { bound: (from, before) => (key) => from <= key && key < before },
  };

  dropConnections() {
    this.#connections.clear();
  }

  #open() {
    const connection = {
      close: () => this.#connections.delete(connection),
      transaction: () => {
        if (this.#connections.has(connection)) return this.#transaction();
        throw new DOMException("The database connection is closing.", "InvalidStateError");
      },
    };
    const request = { result: connection, error: new DOMException("Lost.", "UnknownError") };
    if (!this.isAway) this.#connections.add(connection);
    queueMicrotask(() => (this.isAway ? request.onerror() : request.onsuccess()));
    return request;
  }

  /** Its requests run in one go, so transactions never overlap. */
  #transaction() {
    const { values } = this;
    const steps = [];
    const keysIn = (range) => [...values.keys()].filter(range).sort();
    const ask = (work) => {
      const request = {};
      steps.push(() => Object.assign(request, { result: work() }).onsuccess?.());
      return request;
    };
    let isAborted = false;
    const transaction = {
      abort: () => {
        isAborted = true;
      },
      objectStore: () => ({
        transaction,
        get: (key) => ask(() => copy(values.get(key))),
        getAll: (range) => ask(() => keysIn(range).map((key) => copy(values.get(key)))),
        put: (value, key) => ask(() => values.set(key, copy(value))),
        delete: (range) => ask(() => keysIn(range).map((key) => values.delete(key))),
      }),
    };
    queueMicrotask(() => {
      while (steps.length && !isAborted) steps.shift()();
      if (isAborted) transaction.onabort();
      else transaction.oncomplete();
    });
    return transaction;
  }
}
