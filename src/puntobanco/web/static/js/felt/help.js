// The table's help: the game in three lines, the drawing rule, and the keys.

import { find, html } from "../lib/dom.js";
import { t } from "../lib/words.js";

const TIMEOUT_MS = 10_000;

export function bindHelp() {
  /** @type {HTMLDialogElement} */
  const help = find("#help");
  /** @type {HTMLDetailsElement} */
  const details = find("#drawing-rule");
  const rule = find(".drawing-rule", details);
  let isAskedFor = false;

  details.addEventListener("toggle", async () => {
    if (!details.open || isAskedFor) return;
    isAskedFor = true;
    rule.replaceChildren(html("p", {}, t("Loading…")));
    try {
      rule.replaceChildren(...(await fetchPart(details.dataset.source ?? "")));
      details.scrollIntoView({ block: "start" });
    } catch {
      isAskedFor = false;
      const fault = t("The rule could not be loaded. Open it again to try once more.");
      rule.replaceChildren(html("p", { class: "fault", role: "alert" }, fault));
    }
  });
  help.addEventListener("close", () => {
    details.open = false;
  });
  find("#why").addEventListener("click", () => {
    details.open = true;
    help.showModal();
    find("summary", details).focus();
    details.scrollIntoView({ block: "start" });
  });

  // A tablet may have a keyboard and no mouse. Its own keys on the screen send none of these.
  addEventListener("keydown", ({ key }) => {
    if (key === "?" || key === "Tab") help.classList.add("has-keyboard");
  });
}

/** @param {string} address Of some of the server's own HTML. */
async function fetchPart(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html").body.childNodes;
}
