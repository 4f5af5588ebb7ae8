// The server prints times in UTC, as it doesn't know this device's zone.

import { formatMoment } from "../lib/time.js";

export function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = formatMoment(time.dateTime);
  }
}
