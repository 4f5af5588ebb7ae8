// The solo table's page, wired together.

import { welcome } from "../account/welcome.js";
import { openCoup } from "../coup/dialog.js";
import { preparePage, showGame } from "../felt/page.js";
import { cardTurner } from "../felt/playback.js";
import { isRegulated } from "../felt/settings.js";
import { Shield } from "../felt/shield.js";
import { itself } from "../felt/state/store.js";
import { embedded } from "../lib/dom.js";
import { Watch } from "../watch/watch.js";
import { SoloGame } from "./game.js";

/** @type {{table: import("../lib/types.js").Table, playerId: string | null}} */
const { table, playerId } = embedded("table-data");

const board = preparePage(table.rules, openCoup);
const watch = await Watch.open(playerId ?? (await welcome()), { announced: !playerId });
const given = { table, playerId: watch.journal.player, maySkip: !isRegulated };
const game = new SoloGame(given, watch, cardTurner(table));
game.store.onChange(() => game.store.screen.roads, board.show, itself);
new Shield(watch, game);
showGame(game, board);
game.start();
