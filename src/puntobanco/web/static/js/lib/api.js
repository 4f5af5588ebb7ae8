// Talking to the server.

import { t } from "./words.js";

const TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;

/** The server said no, and changed nothing. */
export class Refusal extends Error {
  /**
   * @param {{status: number, code: string, detail: string}} problem
   * @param {number} [waitMs] How long until the same request would be taken, if it says.
   */
  constructor({ status, code, detail }, waitMs = 0) {
    super(detail);
    this.status = status;
    this.code = code;
    this.waitMs = waitMs;
  }
}

/** No usable answer came, so the request may or may not have taken effect. */
export class Unreachable extends Error {
  constructor() {
    super(t("The server can't be reached."));
  }
}

/** @typedef {{body?: object, key?: string, method?: string}} Options */

/**
 * One request: a POST if it has a body.
 * @param {string} path Under /api/v1.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, key, method = body ? "POST" : "GET" } = {}) {
  let response;
  let answer;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return answer;
  if (response.status >= 500) throw new Unreachable();
  throw new Refusal(answer, Number(response.headers.get("Retry-After")) * 1000);
}

/** Fires "lost" while a request is being retried, and "found" once it is answered. */
export const connection = new EventTarget();

/**
 * Repeat a request until the server answers. Only for requests that are safe to repeat.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function insist(path, options) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await request(path, options);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
      }
      connection.dispatchEvent(new Event("lost"));
      const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  } finally {
    if (failures) connection.dispatchEvent(new Event("found"));
  }
}

/**
 * The same for a bet, which also waits out the house's pace.
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<any>}
 */
export async function insistAtPace(path, options) {
  for (;;) {
    try {
      return await insist(path, options);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "too_soon")) throw error;
      await new Promise((resolve) => setTimeout(resolve, error.waitMs));
    }
  }
}
