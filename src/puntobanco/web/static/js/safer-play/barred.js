// The page that a barred browser shows in place of a table.

import { reloadWhenPlayerChanges } from "../account/player.js";
import { embedded } from "../lib/dom.js";
import { keepLastTable } from "../lib/storage.js";
import { showLocalTimes } from "../lib/time.js";

showLocalTimes();
reloadWhenPlayerChanges();
// Someone who signs in to their own account goes on to the table that they asked for.
const table = embedded("table-data");
if (table) keepLastTable(table);
