// Drawing a finished coup. Nothing here uses the network, so it works offline too.

import "../cards/playing-card.js";
import { html } from "../lib/dom.js";
import { formatCents, signedCents } from "../lib/money.js";

/** @import { Bet, Coup, Rules, Side } from "../lib/types.js" */

const OUTCOMES = { win: "won", push: "push", lose: "lost" };
const SETTLEMENT_COLUMNS = ["Bet", "Stake", "Commission", "Return"];

/**
 * The whole record: when it was dealt, the hands, the rules applied and the money.
 * @param {Coup} coup
 * @param {Rules} rules The rules that dealt it.
 */
export function coupRecord(coup, rules) {
  const dealt = new Date(coup.dealt_at).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  const time = html("time", { datetime: coup.dealt_at }, dealt);
  return html(
    "div",
    { class: "coup" },
    html("p", { class: "coup-origin" }, time, ` · ${rules.name} · nonce ${coup.nonce}`),
    hands(coup, rules),
    html("h3", { class: "eyebrow" }, "Rules applied"),
    rulesApplied(coup),
    settlement(coup, rules),
    totals(coup),
  );
}

/**
 * @param {Pick<Coup, "player" | "banker" | "winner" | "steps">} coup
 * @param {Pick<Rules, "names">} rules
 */
export function hands(coup, { names }) {
  /** @param {Side} side */
  const hand = (side) =>
    html(
      "div",
      { class: "coup-hand", "data-tone": side },
      html("p", {}, `${names[side]} `, html("b", {}, String(coup[side].total))),
      html("div", {}, ...coup[side].cards.map((card) => html("playing-card", { card }))),
    );
  const result = coup.steps.at(-1)?.rule ?? "";
  return html(
    "div",
    { class: "coup-hands" },
    hand("player"),
    hand("banker"),
    html("p", { class: "coup-result", "data-tone": coup.winner }, result),
  );
}

/**
 * The steps at which a rule decided something.
 * @param {Pick<Coup, "steps">} coup
 */
export function rulesApplied({ steps }) {
  const items = steps
    .filter(({ action }) => action !== "deal" && action !== "result")
    .map(({ side, rule }) => html("li", { "data-tone": side ?? "" }, rule));
  return html("ol", { class: "coup-steps" }, ...items);
}

/**
 * @param {Pick<Coup, "bets">} coup
 * @param {Pick<Rules, "spots">} rules
 */
function settlement({ bets }, { spots }) {
  const headings = SETTLEMENT_COLUMNS.map((name) => html("th", { scope: "col" }, name));
  const rows = spots
    .filter(({ id }) => Object.hasOwn(bets, id))
    .map(({ id, name }) => betRow(name, bets[id]));
  return html(
    "table",
    { class: "coup-bets" },
    html("thead", { class: "eyebrow" }, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}

/**
 * @param {string} name
 * @param {Bet} bet
 */
function betRow(name, bet) {
  const amounts = [bet.stake_cents, bet.commission_cents, bet.returned_cents];
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, `${name} `, html("small", {}, OUTCOMES[bet.outcome])),
    ...amounts.map((cents) => html("td", {}, formatCents(cents))),
  );
}

/** @param {Pick<Coup, "staked_cents" | "returned_cents" | "balance_cents">} coup */
function totals(coup) {
  const net = coup.returned_cents - coup.staked_cents;
  // Only a real gain stands out: one spot can win in a coup that loses money.
  const netFigure = html("dd", net > 0 ? { class: "coup-gain" } : {}, signedCents(net));
  return html(
    "dl",
    { class: "coup-totals" },
    html("div", {}, html("dt", { class: "eyebrow" }, "Net"), netFigure),
    html(
      "div",
      {},
      html("dt", { class: "eyebrow" }, "Balance after"),
      html("dd", {}, formatCents(coup.balance_cents)),
    ),
  );
}
