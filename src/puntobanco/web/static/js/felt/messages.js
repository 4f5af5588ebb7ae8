// What the table says: on the felt, and to screen readers.

import { find, findAll, html } from "../lib/dom.js";
import { signedCents } from "../lib/money.js";
import { t } from "../lib/words.js";

// An Instant coup says everything at once, and a line that is dropped is never read out.
const LINES_KEPT = 64;

const announcer = find("#announcer");
const notice = find("#notice");
const net = find("#net");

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

/** @param {string[]} lines One that stays is left alone, so that it is not read out again. */
export function showNotices(lines) {
  const shown = findAll("span", notice);
  for (const line of shown) if (!lines.includes(line.textContent?.trim() ?? "")) line.remove();
  const isNew = (/** @type {string} */ words) =>
    !shown.some((line) => line.textContent?.trim() === words);
  notice.append(...lines.filter(isNew).map((words) => html("span", {}, `${words} `)));
}
