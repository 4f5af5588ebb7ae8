// The wiring that every table's page has.

import { reloadWhenPlayerChanges } from "../account/player.js";
import { connection, Refusal } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { keepLastTable } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { createBoard } from "../roads/board.js";
import { bindExactAmount } from "./betting.js";
import { bindKeys, bindPointer, nextSpeed, toggleSqueeze } from "./input.js";
import { notify, UNTIL_REPLACED } from "./messages.js";
import { bindSettings, isRegulated } from "./settings.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { Game } from "./round.js" */
/** @typedef {ReturnType<typeof createBoard>} Board */

const SERVER_AWAY = t("The server is not answering. Play will resume by itself when it is back.");

/**
 * Start all that needs no player.
 * @param {Rules} rules
 * @param {(id: number) => void} onOpenCoup
 */
export function preparePage(rules, onOpenCoup) {
  const board = createBoard(find("#roads"), { names: rules.names, onOpenCoup });
  board.show(null);
  bindSettings();
  reloadWhenPlayerChanges();
  addEventListener("pagehide", () => keepLastTable({ id: rules.id, address: location.pathname }));
  for (const button of findAll("[data-opens]")) {
    /** @type {HTMLDialogElement} */
    const dialog = find(`#${button.dataset.opens}`);
    button.addEventListener("click", () => dialog.showModal());
  }

  connection.addEventListener("lost", () => notify(SERVER_AWAY, UNTIL_REPLACED));
  connection.addEventListener("found", () => notify(""));
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof Refusal && reason.status === 401) location.reload();
    else notify(t("Something went wrong on this page. Reload it: no bet is lost."), UNTIL_REPLACED);
  });
  return board;
}

/**
 * @param {Game} game
 * @param {Board} board
 */
export function startGame(game, board) {
  bindExactAmount(game.betting);
  bindPointer(game);
  bindKeys(game, {
    O: () => board.openAll(),
    ...(!isRegulated && { S: nextSpeed }),
    ...(!game.rules.face_up && { Z: toggleSqueeze }),
  });
  document.addEventListener("visibilitychange", () => !document.hidden && game.catchUp());
  game.catchUp();
}
