// What this device holds for each player that it has been, to download or to forget.

import { coups } from "../lib/counts.js";
import { find, html } from "../lib/dom.js";
import { newJournal, problemsOf, uncheckedCoups } from "../watch/journal.js";
import { JOURNALS, journalKey, recordsKey } from "../watch/keys.js";
import { erase, readAll } from "../watch/store.js";

/** @import { Journal } from "../watch/journal.js" */

const FORGET = "Forget this player's receipts and alarms? Only downloaded evidence will remain.";

/** @param {string | null} present The player that this browser is now. */
export async function showHoldings(present) {
  /** @type {Journal[]} */
  const journals = (await readAll(JOURNALS)).map((kept) => ({ ...newJournal(""), ...kept }));
  journals.sort((one, other) => Number(other.player === present) - Number(one.player === present));
  find("#device").hidden = journals.length === 0;
  find("#holdings").replaceChildren(...journals.map((journal) => item(journal, present)));
}

/**
 * @param {Journal} journal
 * @param {string | null} present
 */
function item(journal, present) {
  const isEarlier = journal.player !== present;
  const alarm = problemsOf(journal).length ? ", and an alarm" : "";
  const title = isEarlier
    ? `An earlier player: ${coups(uncheckedCoups(journal))} unchecked${alarm}`
    : "You";
  const download = button("Download evidence", async () => {
    const { downloadEvidence } = await import("../watch/evidence.js");
    await downloadEvidence(journal, { ask: false });
  });
  const forget = button("Forget", async () => {
    if (!confirm(FORGET)) return;
    await erase(journalKey(journal.player));
    await erase(recordsKey(journal.player));
    location.reload();
  });
  const who = html("p", {}, html("strong", {}, title), html("code", {}, journal.player));
  return html("li", {}, who, ...(isEarlier ? [download, forget] : [forget]));
}

/**
 * @param {string} label
 * @param {() => void} onPress
 */
function button(label, onPress) {
  const made = html("button", { class: "button small" }, label);
  made.addEventListener("click", onPress);
  return made;
}
