// Checking an export or evidence file.

import { audit, UnreadableFile } from "../audit/audit.js";
import { readCsvRecords } from "../audit/reading/csv.js";
import { readRecords } from "../audit/reading/lines.js";
import { inWords } from "../audit/wording/wording.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { readHex } from "./inputs.js";
import { remark, verdict } from "./parts.js";
import { judgeFile, reportParts } from "./report.js";
import { BUILT_IN } from "./tables.js";

const SNIFFED_BYTES = 1_024;

/** @type {HTMLInputElement} */
const keyField = find("#key");
/** @type {File | null} */
let chosen = null;
let running = new AbortController();

export function startFileForm() {
  /** @type {HTMLInputElement} */
  const picker = find("#file");
  picker.addEventListener("change", () => {
    if (picker.files?.length) checkFile(picker.files[0]);
    picker.value = ""; // or choosing the same file again would be no change
  });
  keyField.addEventListener("input", () => checkFile(chosen));
  find("#file-form").addEventListener("submit", (event) => event.preventDefault());
}

/** @param {File | null} file */
export async function checkFile(file) {
  chosen = file;
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const key = readHex(keyField.value);
  remark("key", key);
  if (!file) return;
  const { name } = file;
  if (key.fault)
    return show(verdict("open", t("Not checked"), t("Correct the key, or remove it.")));

  show(verdict("open", t("Checking…"), t("Dealing every coup of {name} again.", { name })));
  /** @param {number} coups */
  const onProgress = (coups) => {
    signal.throwIfAborted();
    find("#progress").textContent = t("{count} so far", { count: coups });
  };
  try {
    const options = { knownRules: BUILT_IN, expectedKey: key.value || null, onProgress };
    const report = await audit(await recordsOf(file), options);
    if (!signal.aborted) show(judgeFile(report, name), ...reportParts(report));
  } catch (error) {
    if (signal.aborted) return;
    const isOurs = error instanceof UnreadableFile;
    const why = isOurs
      ? inWords(error.reason)
      : t("The browser could not open it. Choose it again.");
    show(
      verdict("open", t("{name} can’t be read", { name }), why, t("That is no sign of cheating.")),
    );
    if (!isOurs) console.warn(error);
  }
}

/**
 * By its content, whatever it is called.
 * @param {File} file
 */
async function recordsOf(file) {
  const start = await file.slice(0, SNIFFED_BYTES).text();
  const isJson = /^[^!-~]*(\{|$)/.test(start);
  return isJson ? readRecords(file) : readCsvRecords(file);
}

/**
 * @param {Node} conclusion
 * @param {...Node} parts
 */
function show(conclusion, ...parts) {
  find("#file-waiting").hidden = true;
  find("#progress").textContent = "";
  find("#file-verdict").replaceChildren(conclusion);
  find("#report").replaceChildren(...parts);
  if (document.activeElement !== keyField)
    find("#file-verdict").scrollIntoView({ block: "nearest" });
}
