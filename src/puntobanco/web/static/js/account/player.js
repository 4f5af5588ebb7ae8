// Which player this browser is. Its tabs share one cookie, so a change in one is a change in all.

import { connection, Refusal, request } from "../lib/api.js";
import { randomToken } from "../lib/random.js";
import { onChangeElsewhere, save } from "../lib/storage.js";
import { t } from "../lib/words.js";

const CHANGE = "player-changed";

export function tellOtherTabs() {
  save(CHANGE, randomToken());
}

export function reloadWhenPlayerChanges() {
  followOtherTabs();
  // The server's page says what happened. One that was made for nobody would only come again.
  connection.addEventListener("signed-out", () => {
    if (document.body.dataset.entry === "signed-in") location.reload();
  });
}

export function followOtherTabs() {
  onChangeElsewhere(CHANGE, () => location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/**
 * Refuse to go on if a page made for one player would now act for another.
 * @param {string} playerId
 * @param {typeof request} [send]
 */
export async function confirmStill(playerId, send = request) {
  if ((await send("/me")).id === playerId) return;
  const detail = t("This browser is now another player. Reload the page.");
  throw new Refusal({ status: 401, code: "not_signed_in", detail });
}
