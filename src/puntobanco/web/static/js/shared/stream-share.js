// Which tabs may hold a stream. Over HTTP/1.1 a browser gives a site six connections in all, so
// only the three visible tabs that were used last do. Web Locks are missing on plain HTTP.

import { randomToken } from "../lib/random.js";

const MOST_STREAMS = 3;
const BEAT_MS = 2_000;
/** A tab that crashed says no goodbye. */
const SILENCE_MS = 3 * BEAT_MS;

export class StreamShare {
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
      if (performance.now() - heardAt > SILENCE_MS) this.#rivals.delete(id);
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
