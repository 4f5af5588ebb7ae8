// Taking a seat, leaving it, and inviting others.

import { announce } from "../felt/messages.js";
import { refuse } from "../felt/state/notices.js";
import { Refusal, Unreachable } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { copy, worksOnlyHere } from "../lobby/links.js";

/** @import { SharedGame } from "./game.js" */

/**
 * @param {SharedGame} game
 * @param {{accountName: string | null, admit: () => Promise<void>}} visitor
 */
export function bindSeating(game, { accountName, admit }) {
  const { state, store } = game;
  const refused = (/** @type {string} */ reason) => store.apply(refuse, reason);
  /** @type {HTMLDialogElement} */
  const dialog = find("#seating");
  /** @type {HTMLInputElement} */
  const name = find("[name=name]", dialog);

  /**
   * @param {string} chosen
   * @param {(reason: string) => void} onFault
   */
  async function sit(chosen, onFault) {
    if (!(await attempt(async () => game.player?.seat.take(chosen), onFault))) return;
    if (!accountName) save(`name.${state.playerId}`, chosen);
    dialog.close();
    announce(t("You are seated as {name}.", { name: state.you?.name ?? chosen }));
  }

  /** @param {string} reason */
  function showFault(reason) {
    find(".fault", dialog).textContent = reason;
    name.ariaInvalid = String(reason !== "");
    name.focus();
  }

  game.addEventListener("seat-wanted", async () => {
    const { seats, capacity } = state.room;
    if (seats.length >= capacity) {
      return refused(t("Every seat is taken. You can watch until one is free."));
    }
    await admit();
    if (accountName) return sit(accountName, refused);
    name.value ||= load(`name.${state.playerId}`) ?? "";
    if (!dialog.open) dialog.showModal();
    showFault("");
  });

  find(".dialog-form", dialog).addEventListener("submit", (event) => {
    event.preventDefault();
    if (name.value.trim()) sit(name.value, showFault);
    else showFault(t("Type a name for the others to see."));
  });

  find("#leave").addEventListener("click", async () => {
    if (await attempt(() => game.leave(), refused)) find("#deal").focus();
  });
}

export function bindInvitation() {
  /** @type {HTMLInputElement} */
  const link = find("#invitation-link");
  find("#only-here").hidden = !worksOnlyHere(link.value);
  link.addEventListener("focus", () => link.select());
  find("#copy-link").addEventListener("click", async () => {
    const isCopied = await copy(link);
    find("#copied").textContent = isCopied
      ? t("Copied.")
      : t("The link is selected: copy it by hand.");
  });
}

/**
 * @param {() => Promise<unknown>} action
 * @param {(reason: string) => void} onFault
 * @returns {Promise<boolean>} Whether it was done.
 */
async function attempt(action, onFault) {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    onFault(error.message);
    return false;
  }
}
