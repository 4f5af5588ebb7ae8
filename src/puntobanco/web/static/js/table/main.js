// The table page, wired together.

import { reloadWhenPlayerChanges } from "../account/player.js";
import { openCoup } from "../coup/dialog.js";
import { connection, Refusal } from "../lib/api.js";
import { embedded, find, findAll } from "../lib/dom.js";
import { createBoard } from "../roads/board.js";
import { Watch } from "../watch/watch.js";
import { bindExactAmount } from "./exact.js";
import { Game } from "./game.js";
import { bindKeys, nextSpeed, toggleSqueeze } from "./keys.js";
import { bindPointer } from "./pointer.js";
import { Safeguards } from "./safeguards.js";
import { Seal } from "./seal.js";
import { Seat } from "./seat.js";
import { bindSettings, isRegulated } from "./settings.js";
import { notify, UNTIL_REPLACED } from "./voice.js";
import { welcome } from "./welcome.js";

/** @import { Table } from "../lib/types.js" */

const SERVER_AWAY = "The server is not answering. Play will resume by itself when it is back.";

/** @type {{table: Table, playerId: string | null}} */
const { table, playerId } = embedded("table-data");

const board = createBoard(find("#roads"), { names: table.rules.names, onOpenCoup: openCoup });
board.show(null);
bindSettings();
reloadWhenPlayerChanges();
for (const button of findAll("[data-opens]")) {
  /** @type {HTMLDialogElement} */
  const dialog = find(`#${button.dataset.opens}`);
  button.addEventListener("click", () => dialog.showModal());
}

connection.addEventListener("lost", () => notify(SERVER_AWAY, UNTIL_REPLACED));
connection.addEventListener("found", () => notify(""));
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof Refusal && reason.status === 401) location.reload();
  else notify("Something went wrong on this page. Reload it: no bet is lost.", UNTIL_REPLACED);
});

const watch = await Watch.open(playerId ?? (await welcome()), { announced: !playerId });
const seat = new Seat(table, watch);
const game = new Game(table.rules, seat, board);
new Seal(watch, game);
new Safeguards(seat, game);
bindExactAmount(game.betting);
bindPointer(game);
bindKeys(game, {
  O: () => board.openAll(),
  ...(!isRegulated && { S: nextSpeed }),
  ...(!table.rules.face_up && { Z: toggleSqueeze }),
});

seat.onFinishedElsewhere(() => game.catchUp());
document.addEventListener("visibilitychange", () => !document.hidden && game.catchUp());
game.catchUp();
