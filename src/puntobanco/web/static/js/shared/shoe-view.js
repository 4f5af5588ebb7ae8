// The gauge under the shoe, the cut card, and the dialog about this shoe.

import { find, findAll } from "../lib/dom.js";
import { PARTS } from "../watch/shoe-words.js";
import { tellBurn } from "./ceremony.js";

/** @import { Part } from "../watch/shoe-types.js" */
/** @import { Shoe } from "./types.js" */

const NOT_YET = "Not yet.";

/** @param {Shoe | null} shoe */
export function showGauge(shoe) {
  const gauge = find("#gauge");
  gauge.hidden = !shoe;
  find("#cut-card").hidden = !shoe?.cut_card_out || shoe.over;
  if (!shoe) return;
  const { cards, cards_left, cut, dealt, over, contributions, previous } = shoe;
  gauge.style.setProperty("--left", String(cards_left / cards));
  gauge.style.setProperty("--cut", String(cut / cards));
  for (const [name, words] of Object.entries({
    number: `Shoe ${shoe.shoe}`,
    left: over ? "finished" : `${cards_left} cards`,
    progress: `Coups dealt: ${dealt.length}. Cards left: ${cards_left} of ${cards}.`,
    cut: `A coup that starts with ${cut} cards or fewer is the last.`,
    burn: tellBurn(shoe) || NOT_YET,
    commitment: shoe.commitment,
    contributions: contributions.join("\n") || NOT_YET,
    "client-seed": shoe.client_seed ?? NOT_YET,
    "server-seed": shoe.server_seed ?? "Sealed until the shoe ends.",
    previous: previous?.server_seed ?? "None.",
  })) {
    for (const fact of findAll(`[data-shoe=${name}]`)) fact.textContent = words;
  }
}

/** @param {Part} part */
export function showPart(part) {
  find("#gauge").dataset.part = part;
  find("#shoe-part").textContent = PARTS[part];
}
