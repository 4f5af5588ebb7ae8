// The dialog that shows one of the player's past coups.

import { Refusal, request, Unreachable } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { coupRecord } from "./record.js";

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
    const rules = await rulesThatDealt(coup);
    if (opening === openings) show("", coupRecord(coup, rules));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    if (opening === openings) show(error.message);
  }
}

/**
 * @param {Coup} coup
 * @returns {Promise<Rules>}
 */
async function rulesThatDealt({ rules_hash: hash }) {
  const rules = rulesByHash.get(hash) ?? (await request(`/rules/${hash}`));
  rulesByHash.set(hash, rules);
  return rules;
}

/**
 * @param {string} status
 * @param {...Node} record
 */
function show(status, ...record) {
  find("#coup-dialog-status").textContent = status;
  find("#coup-dialog-record").replaceChildren(...record);
}
