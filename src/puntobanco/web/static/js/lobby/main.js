// The lobby's shared and private tables, wired together.

import { reloadWhenPlayerChanges } from "../account/player.js";
import { welcome } from "../account/welcome.js";
import { Refusal, request, Unreachable } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { Form } from "../lib/form.js";
import { keepLastTable } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { showInvitations, showListings } from "./tables.js";

/** @import { RoomInfo } from "api" */

const REFRESH_MS = 10_000;

/** @type {HTMLFormElement} */
const opener = find("#open-private");
/** @type {HTMLDialogElement | null} There for as long as the visitor is no player. */
let door = document.querySelector("#welcome");
/** @type {Promise<void> | undefined} */
let entering;
/** Counts loads, as each outdates any answer still on its way. */
let loads = 0;

const form = new Form(opener, async () => {
  if (door) return askAge(door);
  /** @type {RoomInfo} */
  const room = await request("/rooms", { body: { table: opener.table.value } }).finally(refresh);
  document.getElementById(room.id)?.querySelector("input")?.select();
  return t("Your table is open. Send its link to your friends.");
});

/** @param {HTMLDialogElement} dialog */
function askAge(dialog) {
  if (entering) return dialog.showModal();
  find(".dismiss", dialog).addEventListener("click", () => dialog.close());
  entering = welcome().then(() => {
    door = null;
    opener.requestSubmit();
  });
}

/** @param {RoomInfo} room */
function askToClose(room) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#closing");
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue && form.run(() => closeTable(room));
  dialog.showModal();
}

/** @param {RoomInfo} room */
async function closeTable(room) {
  await request(`/rooms/${room.id}`, { method: "DELETE" }).finally(refresh);
  find("#private-title").focus();
  return t("The table is closed.");
}

async function refresh() {
  const turn = ++loads;
  try {
    /** @type {{items: RoomInfo[]}} */
    const { items } = await request("/rooms");
    if (turn !== loads) return;
    const own = items.filter((room) => room.private);
    showListings(items.filter((room) => !room.private));
    showInvitations(own, askToClose);
  } catch (error) {
    // The lobby stays usable, and the next refresh tries again.
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
  }
}

// A table's rules and odds, opened from here, lead on to that table and not to a private one.
for (const link of findAll(".listing a")) link.addEventListener("click", () => keepLastTable(null));

const refreshIfSeen = () => document.hidden || refresh();
reloadWhenPlayerChanges();
document.addEventListener("visibilitychange", refreshIfSeen);
setInterval(refreshIfSeen, REFRESH_MS);
refresh();
