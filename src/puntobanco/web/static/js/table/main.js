// The solo table's page, wired together.

import { openCoup } from "../coup/dialog.js";
import { embedded } from "../lib/dom.js";
import { Watch } from "../watch/watch.js";
import { SoloGame } from "./game.js";
import { preparePage, startGame } from "./page.js";
import { Safeguards } from "./safeguards.js";
import { Seat } from "./seat.js";
import { Shield } from "./shield.js";
import { welcome } from "./welcome.js";

/** @type {{table: import("../lib/types.js").Table, playerId: string | null}} */
const { table, playerId } = embedded("table-data");

const board = preparePage(table.rules, openCoup);
const watch = await Watch.open(playerId ?? (await welcome()), { announced: !playerId });
const seat = new Seat(table, watch);
const game = new SoloGame(table.rules, seat, board);
new Shield(watch, game);
new Safeguards(seat, game);
seat.onFinishedElsewhere(() => game.catchUp());
startGame(game, board);
