// What this device holds for each player that it has been, to download or to forget.

import { find, html } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { JOURNALS, journalKey, recordsKey } from "../watch/held.js";
import { newJournal, problemsOf, uncheckedCoups } from "../watch/journal.js";
import { erase, readAll } from "../watch/store.js";

/** @import { Journal } from "../watch/journal.js" */

const FORGET = t("Forget this player's receipts and alarms? Only downloaded evidence will remain.");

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
  const title = isEarlier ? earlierTitle(journal) : t("You");
  const download = button(t("Download evidence"), async () => {
    const { downloadEvidence } = await import("../watch/checking/evidence.js");
    await downloadEvidence(journal, { ask: false });
  });
  const forget = button(t("Forget"), async () => {
    if (!confirm(FORGET)) return;
    await erase(journalKey(journal.player));
    await erase(recordsKey(journal.player));
    location.reload();
  });
  const who = html("p", {}, html("strong", {}, title), html("code", {}, journal.player));
  return html("li", {}, who, ...(isEarlier ? [download, forget] : [forget]));
}

/** @param {Journal} journal */
function earlierTitle(journal) {
  const values = { count: uncheckedCoups(journal) };
  return problemsOf(journal).length
    ? tn(
        "An earlier player: {count} coup unchecked, and an alarm",
        "An earlier player: {count} coups unchecked, and an alarm",
        values,
      )
    : tn(
        "An earlier player: {count} coup unchecked",
        "An earlier player: {count} coups unchecked",
        values,
      );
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
