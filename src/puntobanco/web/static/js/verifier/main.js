// The verifier's page. `make format` joins this module and those it imports into one script.

import "../lib/way-back.js";
import { find, findAll } from "../lib/dom.js";
import { fill, isAboutCoup, startCoupForm } from "./coup-form.js";
import { checkFile, startFileForm } from "./file-form.js";

/** @param {string} mode */
function showMode(mode) {
  /** @type {HTMLInputElement} */ (find(`[name=mode][value=${mode}]`)).checked = true;
  for (const bench of findAll("[data-mode]")) bench.hidden = bench.dataset.mode !== mode;
}

/** The inputs are in the fragment, which a browser sends to no server. */
function followLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!isAboutCoup(given)) return;
  showMode("coup");
  fill(given);
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  showMode("file");
  find(".drop").classList.toggle("ready", event.type === "dragover");
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) checkFile(file);
}

startCoupForm();
startFileForm();
for (const choice of /** @type {HTMLInputElement[]} */ (findAll("[name=mode]"))) {
  choice.addEventListener("change", () => showMode(choice.value));
}
addEventListener("dragover", onDrag);
addEventListener("dragleave", onDrag);
addEventListener("drop", onDrag);
addEventListener("hashchange", followLink);
followLink();
