// A shared coup's place in its shoe, its receipt, and what this device makes of them.

import { html } from "../lib/dom.js";
import { KEPT_SECRET } from "../watch/restore-words.js";
import { checkSharedCoup } from "./shoe-check.js";

/** @import { Coup, Rules } from "../lib/types.js" */
/** @import { Shoe } from "../watch/shoe-types.js" */

const STILL_SECRET = "The server seed is revealed when the shoe ends. The cards are checked then.";
const WITHHELD = "The shoe is over, and the house has not revealed its seed.";

/**
 * @param {Pick<Coup, "steps"> & {place: number}} coup
 * @param {Coup | null} yours
 * @param {Shoe} shoe
 * @param {Rules} rules
 */
export async function shoeProof({ steps, place }, yours, shoe, rules) {
  const cards = steps.flatMap(({ card }) => card ?? []);
  const seeds = {
    Commitment: shoe.commitment,
    "Server seed": shoe.server_seed,
    "Client seed": shoe.client_seed,
    Place: `${place} (cards ${place + 1} to ${place + cards.length} of the shoe)`,
  };
  const facts = Object.entries(seeds).flatMap(([name, value]) =>
    value ? [html("dt", {}, name), html("dd", {}, html("code", {}, value))] : [],
  );
  const checks = await checkSharedCoup({ cards, place, yours, shoe, rules });
  const items = checks.map(({ standing, words }) =>
    html("li", { "data-standing": standing }, words),
  );
  const missing = shoe.retired ? KEPT_SECRET : WITHHELD;
  if (!shoe.server_seed) items.push(html("li", {}, shoe.over ? missing : STILL_SECRET));
  return html(
    "div",
    { class: "coup-proof" },
    html("h3", { class: "eyebrow" }, "Seeds"),
    html("dl", {}, ...facts),
    html("h3", { class: "eyebrow" }, "Checked on this device"),
    html("ul", { class: "coup-checks" }, ...items),
    ...(yours ? [receipt(yours)] : []),
    ...(shoe.server_seed ? [verifierLink(cards, place, shoe, rules)] : []),
  );
}

/** @type {(cards: string[], place: number, shoe: Shoe, rules: Rules) => HTMLElement} */
function verifierLink(cards, place, shoe, rules) {
  const inputs = new URLSearchParams({
    server_seed: `${shoe.server_seed}`,
    client_seed: shoe.client_seed ?? "",
    contributions: shoe.contributions.join(" "),
    commitment: shoe.commitment,
    place: `${place}`,
    cards: cards.join(" "),
    rules: JSON.stringify(rules),
  });
  return html("a", { class: "button primary", href: `/verify#${inputs}` }, "Verify this shoe");
}

/** @param {Coup} coup */
function receipt(coup) {
  const signed = html("code", {}, JSON.stringify(coup.receipt));
  return html("details", {}, html("summary", {}, "Your signed receipt"), signed);
}
