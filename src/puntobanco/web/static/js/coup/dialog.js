// The dialog that shows one of the player's past coups.

import { Refusal, request, Unreachable } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { proof, serverSeedOf } from "./proof.js";
import { rulesApplied, settlement, totals } from "./record.js";
import { replay } from "./replay.js";

/** @import { Coup, Rules } from "../lib/types.js" */

/** @type {Map<string, Rules>} */
const rulesByHash = new Map();
let openings = 0;

/**
 * Open the dialog at once, and fill it when the coup arrives, or say there why it didn't.
 * @param {number} id
 */
export async function openCoup(id) {
  const opening = ++openings;
  /** @type {HTMLDialogElement} */
  const dialog = find("#coup-dialog");
  show("Fetching the coup…");
  if (!dialog.open) dialog.showModal();
  try {
    /** @type {Coup} */
    const coup = await request(`/coups/${id}`);
    const [rules, serverSeed] = await Promise.all([rulesThatDealt(coup), serverSeedOf(coup)]);
    if (opening === openings) show("", coupRecord(coup, rules, serverSeed));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    if (opening === openings) show(error.message);
  }
}

/**
 * @param {Coup} coup
 * @returns {Promise<Rules>}
 */
export async function rulesThatDealt({ rules_hash: hash }) {
  const rules = rulesByHash.get(hash) ?? (await request(`/rules/${hash}`));
  rulesByHash.set(hash, rules);
  return rules;
}

/**
 * @param {Coup} coup
 * @param {Rules} rules The rules that dealt it.
 * @param {string | null} serverSeed
 */
function coupRecord(coup, rules, serverSeed) {
  const dealt = new Date(coup.dealt_at).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  const time = html("time", { datetime: coup.dealt_at }, dealt);
  const rulesHeading = html("h3", { class: "eyebrow" }, "Rules applied");
  return html(
    "div",
    { class: "coup" },
    html("p", { class: "coup-origin" }, time, ` · ${rules.name}`),
    html("div", {}, replay(coup, rules), rulesHeading, rulesApplied(coup)),
    html("div", {}, settlement(coup, rules), totals(coup), proof(coup, rules, serverSeed)),
  );
}

/**
 * @param {string} status
 * @param {...Node} record
 */
function show(status, ...record) {
  find("#coup-dialog-status").textContent = status;
  find("#coup-dialog-record").replaceChildren(...record);
}
