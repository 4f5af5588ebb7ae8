// What the table says: on the felt, and to screen readers.

import { find, html } from "../lib/dom.js";
import { signedCents } from "../lib/money.js";

const LINES_KEPT = 16;
const NOTICE_MS = 6_000;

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
export function call(words, rulesApplied = []) {
  find("#call").textContent = words;
  find("#rules-applied").replaceChildren(...rulesApplied.map((rule) => html("span", {}, rule)));
  net.hidden = true;
}

/** @param {number} cents */
export function showNet(cents) {
  net.textContent = `Net ${signedCents(cents)}`;
  net.classList.toggle("gain", cents > 0);
  net.hidden = false;
}

/**
 * @param {string} words Empty to take the notice down.
 * @param {{lasting?: boolean}} [options]
 */
export function notify(words, { lasting = false } = {}) {
  clearTimeout(noticeTimer);
  if (!lasting || notice.textContent !== words) notice.textContent = words;
  if (words && !lasting) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}
