// The Fairness & Seeds page, wired together.

import { reloadWhenPlayerChanges } from "../account/player.js";
import { connection, insist, Refusal } from "../lib/api.js";
import { embedded, find, findAll } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { when } from "../watch/outcome.js";
import { Report } from "../watch/report.js";
import { Watch } from "../watch/watch.js";
import { showHoldings } from "./holdings.js";
import { pairList, shoeList } from "./lists.js";
import { RotationForm } from "./rotation-form.js";
import { showSeeds } from "./seeds.js";

const SERVER_AWAY = t("The server is not answering. This page will catch up when it is back.");

/** @type {{playerId: string | null, tableNames: Record<string, string>}} */
const { playerId, tableNames } = embedded("fairness-data");

reloadWhenPlayerChanges();
addEventListener("hashchange", unfold);
unfold();
for (const time of findAll("#restores time")) time.textContent = when(time.textContent);
if (playerId) await keepWatch(playerId);
else await showHoldings(null);

/** Not every browser opens a fold for a link to something inside it. */
function unfold() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("details");
  if (!target || !fold) return;
  fold.open = true;
  target.scrollIntoView();
}

/** @param {string} player */
async function keepWatch(player) {
  const fault = find("#watch-fault");
  connection.addEventListener("lost", () => fault.replaceChildren(SERVER_AWAY));
  connection.addEventListener("found", () => fault.replaceChildren());
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof Refusal && reason.status === 401) location.reload();
    else fault.textContent = t("Something went wrong on this page. Reload it.");
  });

  const watch = await Watch.open(player);
  const report = new Report(watch);
  const past = pairList(watch);
  const shoes = shoeList(watch, tableNames);
  const form = new RotationForm(watch, past);

  async function catchUp() {
    await watch.survey();
    const seeds = await watch.look(insist);
    showSeeds(seeds, watch.journal);
    form.offerSeedFor(seeds);
    await Promise.all([past.catchUp(), shoes.catchUp()]);
    await watch.check();
  }

  watch.addEventListener("change", () => report.show());
  watch.addEventListener("rotated", catchUp);
  document.addEventListener("visibilitychange", () => !document.hidden && catchUp());
  await showHoldings(player);
  catchUp();
}
