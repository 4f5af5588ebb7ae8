// The solo table's page, wired together.

import { welcome } from "../account/welcome.js";
import { openCoup } from "../coup/dialog.js";
import { preparePage, startGame } from "../felt/page.js";
import { SaferPlayPanels } from "../felt/safer-play.js";
import { Shield } from "../felt/shield.js";
import { embedded } from "../lib/dom.js";
import { Watch } from "../watch/watch.js";
import { SoloGame } from "./game.js";
import { SoloPlayer } from "./player.js";

/** @type {{table: import("../lib/types.js").Table, playerId: string | null}} */
const { table, playerId } = embedded("table-data");

const board = preparePage(table.rules, openCoup);
const watch = await Watch.open(playerId ?? (await welcome()), { announced: !playerId });
const player = new SoloPlayer(table, watch);
const game = new SoloGame(table.rules, player, board);
new Shield(watch, game);
new SaferPlayPanels(player, game);
player.onFinishedElsewhere(() => game.catchUp());
startGame(game, board);
