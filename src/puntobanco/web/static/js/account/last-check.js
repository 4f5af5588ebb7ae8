// Closing an account ends its seed pair, as a rotation does, so the watch can check it.

import { insist } from "../lib/api.js";
import { embedded, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Report } from "../watch/report.js";
import { Watch } from "../watch/watch.js";

addEventListener("unhandledrejection", () => {
  find("#watch-fault").textContent = t("The check did not finish. Reload the page to try again.");
});

const watch = await Watch.open(embedded("account-data").playerId);
const report = new Report(watch);
await watch.look(insist);
watch.addEventListener("change", () => report.show());
// It is named because this device may never have seen that pair.
await watch.check(watch.journal.active - 1);
find("#last-check").hidden = find("#watch-report").dataset.standing === "idle";
