// Starting a break or a self-exclusion, after one plain question.

import { request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @type {{id: string, path: string, field: string, ask: (time: string) => string, start: string}[]} */
const KINDS = [
  {
    id: "break",
    path: "/breaks",
    field: "hours",
    ask: (time) => t("Take a break for {time}?", { time }),
    start: t("Start my break"),
  },
  {
    id: "exclusion",
    path: "/exclusions",
    field: "months",
    ask: (time) => t("Exclude yourself for {time}?", { time }),
    start: t("Start my exclusion"),
  },
];

/** @param {() => void} onStarted */
export function bindTimeAway(onStarted) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#away");
  const fault = find(".fault", dialog);
  let asked = { path: "", body: {} };

  for (const { id, path, field, ask, start } of KINDS) {
    const form = find(`#${id}`);
    /** @type {HTMLSelectElement} */
    const length = find("select", form);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      asked = { path, body: { [field]: Number(length.value) } };
      find("#away-title").textContent = ask(length.selectedOptions[0].text);
      find("#away-start").textContent = start;
      fault.textContent = "";
      dialog.showModal();
    });
    find("button", form).removeAttribute("disabled");
  }

  find("#away-cancel").addEventListener("click", () => dialog.close());
  find("#away-start").addEventListener("click", async (event) => {
    event.preventDefault();
    // The second half of a double click on the page's own button is no confirmation.
    if (event.detail > 1) return;
    try {
      await request(asked.path, { body: asked.body });
      dialog.close();
      onStarted();
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
    }
  });
}
