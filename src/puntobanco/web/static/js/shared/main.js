// A shared table's page, wired together.

import { welcome } from "../account/welcome.js";
import { openCoup } from "../coup/dialog.js";
import { preparePage, startGame } from "../felt/page.js";
import { SaferPlayPanels } from "../felt/safer-play.js";
import { Shield } from "../felt/shield.js";
import { insist, Refusal } from "../lib/api.js";
import { embedded, find } from "../lib/dom.js";
import { Watch } from "../watch/watch.js";
import { SharedGame } from "./game.js";
import { LiveTable } from "./live-table.js";
import { SharedPlayer } from "./player.js";
import { unshownCoups } from "./resume.js";
import { bindInvitation, bindSeating } from "./seating.js";
import { SharedView } from "./view.js";

/** @import { Room } from "api" */
/** @import { Table } from "../lib/types.js" */

/** @type {{table: Table, playerId: string | null, room: string, accountName: string | null}} */
const { table, playerId, room, accountName } = embedded("table-data");
const path = `/rooms/${room}`;

// The table has been closed, which is no fault, and the server has a page that says so.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal && event.reason.code === "dead_invitation")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  location.reload();
});

const board = preparePage(table.rules, (id) => openCoup(id, { room, shoe: view.shoe?.shoe ?? 0 }));
bindInvitation();

const [watch, unshown] = playerId
  ? await Promise.all([Watch.open(playerId), unshownCoups(playerId, path)])
  : [null, []];
/** @type {Room} */
const opening = await insist(path);
const live = new LiveTable(path, opening);
const player = new SharedPlayer(live, table);
const view = new SharedView(table, live, player, board);
const game = new SharedGame(table, live, player, view);

/** @param {Watch} opened */
function enter(opened) {
  new Shield(opened, game, player.enter(opened));
  new SaferPlayPanels(player, game);
  find("#shield").hidden = false;
}

/** @type {HTMLDialogElement} */
const door = find("#welcome");
find(".dismiss", door).addEventListener("click", () => door.close());
/** @type {Promise<void> | undefined} */
let entering;
/** Anyone may watch, so a visitor is welcomed only when they want a seat. */
async function admit() {
  if (player.playerId) return;
  door.showModal();
  entering ??= welcome().then(async (id) => {
    enter(await Watch.open(id, { announced: true }));
    await game.catchUp();
  });
  await entering;
}

if (watch) enter(watch);
bindSeating(game, live, player, { accountName, admit });
const current = opening.table.phase === "revealing" ? opening.coups : [];
game.start([...unshown.filter(({ id }) => id !== current[0]?.id), ...current]);
startGame(game, board);
