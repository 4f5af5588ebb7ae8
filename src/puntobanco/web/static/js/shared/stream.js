// A table's Server-Sent Events, gathered into one update for each change.

import { randomToken } from "../lib/random.js";

/** @import { Room } from "api" */

const RETRY_MS = 1_000;
/** Longer than the time between the server's pings. */
const SILENCE_MS = 45_000;

const MOST_STREAMS = 3;
const BEAT_MS = 2_000;
/** A tab that crashed says no goodbye. */
const TAB_SILENCE_MS = 3 * BEAT_MS;

export class EventStream {
  /** Whether events are getting through. */
  isLive = false;
  /** @type {EventSource | null} */
  #source = null;
  #quota = new StreamQuota(() => this.openOrClose());
  #heardAt = 0;
  #retryAt = 0;
  #address;
  #onUpdate;

  /**
   * @param {() => string} address Asked at each connection, as it names the last coup received.
   * @param {(update: Pick<Room, "table" | "coups"> & Partial<Room>) => void} onUpdate Without a shoe if that is
   *   unchanged.
   */
  constructor(address, onUpdate) {
    this.#address = address;
    this.#onUpdate = onUpdate;
  }

  /** Open or close the stream, as is due. */
  openOrClose() {
    const now = performance.now();
    const isSilent = this.#source && now - this.#heardAt > SILENCE_MS;
    if (isSilent || !this.#quota.isGranted) this.#close();
    else if (!this.#source && now >= this.#retryAt) this.#open();
  }

  #open() {
    const source = new EventSource(this.#address());
    /** @type {Pick<Room, "coups"> & Partial<Room>} */
    let gathered = { coups: [] };
    /** @type {(name: string, take: (data: any) => void) => void} */
    const on = (name, take) =>
      source.addEventListener(name, ({ data }) => {
        this.#heardAt = performance.now();
        take(name === "ping" ? null : JSON.parse(data));
      });
    on("ping", () => {});
    on("coup", (coup) => gathered.coups.push(coup));
    on("shoe", (shoe) => Object.assign(gathered, { shoe }));
    on("table", (table) => {
      this.isLive = true;
      this.#onUpdate({ ...gathered, table });
      gathered = { coups: [] };
    });
    // Left to itself, the browser would resume after a coup that was gathered and never passed on.
    source.addEventListener("error", () => {
      this.#close();
      this.#retryAt = performance.now() + RETRY_MS * (0.5 + Math.random());
    });
    this.#source = source;
    this.#heardAt = performance.now();
  }

  #close() {
    this.#source?.close();
    this.#source = null;
    this.isLive = false;
  }
}

/**
 * Which tabs may hold a stream. Over HTTP/1.1 a browser gives a site six connections in all, so
 * only the three visible tabs that were used last do. Web Locks are missing on plain HTTP.
 */
class StreamQuota {
  #id = randomToken();
  /** When this tab last asked, or 0 while it wants none. */
  #askedAt = 0;
  /** @type {Map<string, {askedAt: number, heardAt: number}>} */
  #rivals = new Map();
  #tabs = new BroadcastChannel("puntobanco.1.streams");
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#tabs.onmessage = ({ data: { id, askedAt } }) => {
      this.#rivals.set(id, { askedAt, heardAt: performance.now() });
      onChange();
    };
    const follow = () => this.#ask(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    addEventListener("focus", follow);
    addEventListener("pagehide", () => this.#ask(false));
    setInterval(() => this.#askedAt && this.#tell(), BEAT_MS);
    queueMicrotask(follow);
  }

  get isGranted() {
    for (const [id, { heardAt }] of this.#rivals) {
      if (performance.now() - heardAt > TAB_SILENCE_MS) this.#rivals.delete(id);
    }
    const ahead = [...this.#rivals].filter(([id, { askedAt }]) =>
      askedAt === this.#askedAt ? id > this.#id : askedAt > this.#askedAt,
    );
    return this.#askedAt > 0 && ahead.length < MOST_STREAMS;
  }

  /** @param {boolean} wanted */
  #ask(wanted) {
    this.#askedAt = wanted ? Date.now() : 0;
    this.#tell();
    this.#onChange();
  }

  #tell() {
    this.#tabs.postMessage({ id: this.#id, askedAt: this.#askedAt });
  }
}
