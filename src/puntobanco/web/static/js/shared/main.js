// A shared table's page, wired together.

import { openCoup } from "../coup/dialog.js";
import { insist, Refusal } from "../lib/api.js";
import { embedded, find } from "../lib/dom.js";
import { preparePage, startGame } from "../table/page.js";
import { Safeguards } from "../table/safeguards.js";
import { Shield } from "../table/shield.js";
import { welcome } from "../table/welcome.js";
import { Watch } from "../watch/watch.js";
import { unshownCoups } from "./bookmark.js";
import { Feed } from "./feed.js";
import { SharedGame } from "./game.js";
import { bindInvitation, bindSeating } from "./seating.js";
import { Sitter } from "./sitter.js";
import { View } from "./view.js";

/** @import { Table } from "../lib/types.js" */
/** @import { News } from "./types.js" */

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
/** @type {News} */
const opening = await insist(path);
const feed = new Feed(path, opening);
const sitter = new Sitter(feed, table);
const view = new View(table, feed, sitter, board);
const game = new SharedGame(table, feed, sitter, view);

/** @param {Watch} opened */
function enter(opened) {
  new Shield(opened, game, sitter.enter(opened));
  new Safeguards(sitter, game);
  find("#shield").hidden = false;
}

/** @type {HTMLDialogElement} */
const door = find("#welcome");
find(".dismiss", door).addEventListener("click", () => door.close());
/** @type {Promise<void> | undefined} */
let entering;
/** Anyone may watch, so a visitor is welcomed only when they want a seat. */
async function admit() {
  if (sitter.playerId) return;
  door.showModal();
  entering ??= welcome().then(async (id) => {
    enter(await Watch.open(id, { announced: true }));
    await game.catchUp();
  });
  await entering;
}

if (watch) enter(watch);
bindSeating(game, feed, sitter, { accountName, admit });
const current = opening.table.phase === "revealing" ? opening.coups : [];
game.start([...unshown.filter(({ id }) => id !== current[0]?.id), ...current]);
startGame(game, board);
