// A table's Server-Sent Events, gathered into one piece of news for each change.

import { StreamShare } from "./stream-share.js";

/** @import { News } from "./types.js" */

const RETRY_MS = 1_000;
/** Longer than the time between the server's pings. */
const SILENCE_MS = 45_000;

export class Stream {
  /** Whether events are getting through. */
  isLive = false;
  /** @type {EventSource | null} */
  #source = null;
  #share = new StreamShare(() => this.tend());
  #heardAt = 0;
  #retryAt = 0;
  #address;
  #onNews;

  /**
   * @param {() => string} address Asked at each connection, as it names the last coup received.
   * @param {(news: Omit<News, "shoe"> & Partial<News>) => void} onNews Without a shoe if that is
   *   unchanged.
   */
  constructor(address, onNews) {
    this.#address = address;
    this.#onNews = onNews;
  }

  /** Open or close the stream, as is due. */
  tend() {
    const now = performance.now();
    const isSilent = this.#source && now - this.#heardAt > SILENCE_MS;
    if (isSilent || !this.#share.isGranted) this.#close();
    else if (!this.#source && now >= this.#retryAt) this.#open();
  }

  #open() {
    const source = new EventSource(this.#address());
    /** @type {Pick<News, "coups"> & Partial<News>} */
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
      this.#onNews({ ...gathered, table });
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
