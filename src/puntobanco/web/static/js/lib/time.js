// Times and lengths of time, as they are shown and typed.

import { t } from "./words.js";

export const MINUTE_MS = 60_000;

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {number} milliseconds
 * @returns {string} In whole minutes, as in `45 min`, `1 h` or `1 h 5 min`.
 */
export function formatLength(milliseconds) {
  const total = Math.max(0, Math.floor(milliseconds / MINUTE_MS));
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  // `Intl` has no English style with these units: it writes "1 hr 5 mins" or "1h 5m".
  if (!hours) return t("{minutes} min", { minutes });
  return minutes ? t("{hours} h {minutes} min", { hours, minutes }) : t("{hours} h", { hours });
}

/**
 * @param {string} time
 * @returns {string} In this device's time zone, and rounded up so that it is never too early.
 */
export function formatMoment(time) {
  const moment = new Date(Math.ceil(Date.parse(time) / MINUTE_MS) * MINUTE_MS);
  return moment.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });
}

const LENGTH = /^(?:(\d{1,4}(?:\.\d\d?)?)h(?:(?:ou)?rs?)?)?(?:(\d{1,6})(?:m|min(?:ute)?s?)?)?$/;

/**
 * Read a length as people type it: `90`, `1,440`, `45 min`, `1.5 hours`, `1 h 30`.
 * @param {string} text
 * @returns {number | null} Whole minutes, or null if the text is no length.
 */
export function parseMinutes(text) {
  const plain = text.normalize("NFKC").toLowerCase().trim();
  const bare = plain.replace(/(?<=\d),(?=\d{3}\b)|(?<=[a-z])\s+|\s+(?=[a-z])/g, "");
  const parts = bare && LENGTH.exec(bare);
  return parts ? Math.round(Number(parts[1] ?? 0) * 60) + Number(parts[2] ?? 0) : null;
}

/** The server prints times in UTC, as it doesn't know this device's zone. */
export function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = formatMoment(time.dateTime);
  }
}
