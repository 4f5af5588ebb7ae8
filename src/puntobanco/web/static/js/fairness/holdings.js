// What this device holds, to download or to forget. An earlier player's is locked.

import { ownGuest } from "../account/player.js";
import { find, html } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { eraseClosed, eraseRecords } from "../watch/departures.js";
import { JOURNALS } from "../watch/held.js";
import { newJournal, problemsOf, standing, uncheckedCoups } from "../watch/journal.js";
import { readAll } from "../watch/store.js";

/** @import { Journal } from "../watch/journal.js" */

const FORGET = t("Forget this player's receipts and alarms? Only downloaded evidence will remain.");

/** @param {string | null} present The player that this browser is now. */
export async function showHoldings(present) {
  await eraseClosed(present);
  const unlocked = new Set([present, ownGuest()]);
  /** @type {Journal[]} */
  const journals = (await readAll(JOURNALS))
    .map((kept) => ({ ...newJournal(""), ...kept }))
    .filter((journal) => journal.player === present || standing(journal) !== "idle")
    .sort((one, other) => Number(other.player === present) - Number(one.player === present));

  function show() {
    const items = journals.map((journal) =>
      unlocked.has(journal.player) ? openItem(journal, present) : lockedItem(journal),
    );
    find("#holdings").replaceChildren(...items);
    find("#locked").hidden = journals.every(({ player }) => unlocked.has(player));
  }

  find("#unlock").addEventListener("submit", (event) => {
    event.preventDefault();
    const id = /** @type {HTMLInputElement} */ (find("#unlock-id")).value.trim();
    const at = journals.findIndex(({ player }) => player === id);
    find("#unlock-fault").textContent = at < 0 ? t("This browser holds nothing for that id.") : "";
    if (at < 0) return;
    unlocked.add(id);
    show();
    find("button", find("#holdings").children[at]).focus();
  });
  show();
}

/**
 * @param {Journal} journal
 * @param {string | null} present
 */
function openItem(journal, present) {
  const isEarlier = journal.player !== present;
  const title = html("strong", {}, isEarlier ? earlierTitle(journal) : t("You"));
  const id = html(
    "details",
    {},
    html("summary", {}, t("Player id")),
    html("code", {}, journal.player),
  );
  const download = button(t("Download evidence"), async () => {
    const { downloadEvidence } = await import("../watch/checking/evidence.js");
    await downloadEvidence(journal, { ask: false });
  });
  return html("li", {}, html("div", {}, title, id), isEarlier ? download : "", forget(journal));
}

/** @param {Journal} journal Of it, only whether the house failed a check is told. */
function lockedItem(journal) {
  const title = problemsOf(journal).length
    ? t("An earlier player: locked, and holding an alarm")
    : t("An earlier player: locked");
  return html("li", {}, html("div", {}, html("strong", {}, title)), forget(journal));
}

/** @param {Journal} journal */
function forget({ player }) {
  return button(t("Forget"), async () => {
    if (!confirm(FORGET)) return;
    await eraseRecords(player);
    location.reload();
  });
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
