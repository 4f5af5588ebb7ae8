// A coup's seeds, and the way from it to the verifier, whether a seed pair or a shoe dealt it.

import { cardsOf } from "../audit/game/play.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { seedFacts } from "../watch/outcome.js";

/** @import { Coup } from "api" */
/** @import { Rules } from "../lib/types.js" */
/** @typedef {{commitment: string, client_seed: string | null, server_seed: string | null}} Seeds */

/**
 * @param {Seeds} seeds
 * @param {[name: string, value: string]} position Where in its series the coup came.
 * @param {...Node} rest
 */
export function proof(seeds, position, ...rest) {
  const heading = html("h3", { class: "eyebrow" }, t("Seeds"));
  const facts = html("dl", {}, ...seedFacts(seeds, position));
  return html("div", { class: "coup-proof" }, heading, facts, ...rest);
}

/**
 * All of it goes after the `#`, which the browser sends to no server.
 * @param {string} label
 * @param {{coup: Pick<Coup, "steps">, seeds: Seeds, rules: Rules}} dealt
 * @param {Record<string, string>} more The inputs that only its kind of series has.
 */
export function verifierLink(label, { coup, seeds, rules }, more) {
  const inputs = new URLSearchParams({
    server_seed: seeds.server_seed ?? "",
    client_seed: seeds.client_seed ?? "",
    commitment: seeds.commitment,
    ...more,
    cards: cardsOf(coup).join(" "),
    rules: JSON.stringify(rules),
  });
  return html("a", { class: "button primary", href: `/verify#${inputs}` }, label);
}
