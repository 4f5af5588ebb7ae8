// A coup as a row of the history.

import { cardName } from "../cards/playing-card.js";
import { SUITS, sign } from "../cards/suits.js";
import { netFigure } from "../coup/record.js";
import { html, svg } from "../lib/dom.js";
import { formatCents, shortCents } from "../lib/money.js";

/** @import { Coup, Rules, Side } from "../lib/types.js" */

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

/**
 * @param {Coup} coup
 * @param {Rules} rules The rules that dealt it.
 */
export function coupRow(coup, rules) {
  const bets = rules.spots
    .filter(({ id }) => Object.hasOwn(coup.bets, id))
    .map(({ id, name }) => `${name} ${shortCents(coup.bets[id].stake_cents)}`)
    .flatMap((words) => [html("span", {}, words), " "]);
  const staked = formatCents(coup.staked_cents);
  return html(
    "tr",
    { "data-coup": coup.id },
    html("th", { scope: "row" }, opener(coup)),
    html("td", { class: "words" }, result(coup, rules), html("small", {}, origin(coup, rules))),
    html("td", { class: "wide" }, hand(coup, "player", rules)),
    html("td", { class: "wide" }, hand(coup, "banker", rules)),
    html("td", { class: "words wide bets" }, ...bets),
    html("td", { class: "medium" }, staked),
    html("td", { class: "medium" }, formatCents(coup.returned_cents)),
    html("td", {}, netFigure("b", coup), html("small", { class: "narrow" }, `on ${staked}`)),
    html("td", { class: "medium" }, formatCents(coup.balance_cents)),
  );
}

/**
 * @param {Coup} coup
 * @param {Rules} rules
 */
function origin({ table, room, shoe }, { name }) {
  if (!room) return name;
  return `${name}${room === table ? "" : " (private)"}, shoe\u00a0${shoe}`;
}

/** @param {Coup} coup */
function opener({ dealt_at: datetime }) {
  const dealt = new Date(datetime);
  return html(
    "button",
    { "aria-haspopup": "dialog" },
    html("span", { class: "visually-hidden" }, "Replay the coup of "),
    html("time", { datetime }, `${CLOCK.format(dealt)} `, html("small", {}, DAY.format(dealt))),
  );
}

/**
 * @param {Coup} coup
 * @param {Rules} rules
 */
function result({ winner, player, banker }, { names }) {
  const score = [player.total, banker.total].sort((a, b) => b - a).join("–");
  return html("span", { class: "winner", "data-tone": winner }, `${names[winner]} ${score}`);
}

/**
 * @param {Coup} coup
 * @param {Side} side
 * @param {Rules} rules
 */
function hand(coup, side, { names }) {
  const { cards } = coup[side];
  const label = `${names[side]}: ${cards.map(cardName).join(", ")}`;
  const attributes = { class: "small-cards", role: "img", "aria-label": label, title: label };
  return html("span", attributes, ...cards.map(smallCard));
}

/** @param {string} card At this size only its rank and suit can be read. */
function smallCard(card) {
  const suit = SUITS[card.charAt(1)];
  return svg(
    "svg",
    { viewBox: "-12 -17 24 34" },
    svg("text", { y: -2, fill: suit.colour }, card.charAt(0).replace("T", "10")),
    sign(suit, 0, 7.5, 11),
  );
}
