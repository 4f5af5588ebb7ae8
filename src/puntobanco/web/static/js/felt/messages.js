// What the table says: on the felt, and to screen readers.

import { find, html } from "../lib/dom.js";
import { signedCents } from "../lib/money.js";
import { t } from "../lib/words.js";

// An Instant coup says everything at once, and a line that is dropped is never read out.
const LINES_KEPT = 64;
const NOTICE_MS = 6_000;

export const BRIEFLY = 1_500;
export const UNTIL_REPLACED = Infinity;

const announcer = find("#announcer");
const notice = find("#notice");
const net = find("#net");
let noticeTimer = 0;

/**
 * For screen readers only.
 * @param {string} words
 */
export function announce(words) {
  announcer.append(html("p", {}, words));
  if (announcer.childElementCount > LINES_KEPT) announcer.firstElementChild?.remove();
}

/**
 * @param {string} words
 * @param {string[]} [rulesApplied] Kept in view above them.
 */
export function showCall(words, rulesApplied = []) {
  find("#call").textContent = words;
  find("#rules-applied").replaceChildren(...rulesApplied.map((rule) => html("span", {}, rule)));
  net.hidden = true;
}

/** @param {number} cents */
export function showNet(cents) {
  net.textContent = t("Net {amount}", { amount: signedCents(cents) });
  net.classList.toggle("gain", cents > 0);
  net.hidden = false;
}

/**
 * @param {string} words Empty to take the notice down.
 * @param {number} [milliseconds] How long it stays.
 */
export function notify(words, milliseconds = NOTICE_MS) {
  const lasting = milliseconds === UNTIL_REPLACED;
  clearTimeout(noticeTimer);
  if (!lasting || notice.textContent !== words) notice.textContent = words;
  if (words && !lasting) noticeTimer = setTimeout(() => notify(""), milliseconds);
}
