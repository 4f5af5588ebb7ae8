// What the dealer says after the result: the side bets that win, and why a bet of yours pushes.

import { listed, t, tn } from "../lib/words.js";

/** @import { Coup, RoomCoup } from "api" */
/** @import { Table } from "../lib/types.js" */

/**
 * @typedef {object} Calls
 * @property {string[]} wins Names, cut short to fit the felt.
 * @property {string[]} pushes Sentences, likewise.
 * @property {string[]} spoken All of it, for a screen reader.
 */

/** The result itself has called these. */
const MAIN_SPOTS = ["player", "banker", "tie"];
const MOST_WINS = 3;
const MOST_PUSHES_NAMED = 2;

/**
 * @param {Table} table
 * @param {Coup | RoomCoup} coup
 * @returns {Calls}
 */
export function sideCalls(table, coup) {
  const yours = "yours" in coup ? coup.yours : coup;
  const isBacked = (/** @type {{id: string}} */ { id }) => Object.hasOwn(yours?.bets ?? {}, id);
  const wins = table.rules.spots
    .filter(({ id }) => coup.winning_spots.includes(id) && !MAIN_SPOTS.includes(id))
    .sort((a, b) => Number(isBacked(b)) - Number(isBacked(a)))
    .map(({ name }) => name);
  const pushes = yours ? pushesByReason(table, yours) : [];
  const won = { count: wins.length, spots: listed(wins) };
  return {
    wins: fewWins(wins),
    pushes: fewPushes(pushes),
    spoken: [
      ...(wins.length ? [tn("{spots} wins.", "{spots} win.", won)] : []),
      ...pushes.map(pushSentence),
    ],
  };
}

/**
 * @param {Table} table
 * @param {Coup} coup
 * @returns {[reason: string, names: string[]][]}
 */
function pushesByReason({ rules, rules_hash, push_reasons }, coup) {
  // The page has the words of its own rules alone, and an operator may have changed them since.
  if (coup.rules_hash !== rules_hash) return [];
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const { id, name } of rules.spots) {
    if (!Object.hasOwn(coup.push_lines, id)) continue;
    const reason = push_reasons[id][coup.push_lines[id]];
    names.set(reason, [...(names.get(reason) ?? []), name]);
  }
  return [...names];
}

/** @param {string[]} names */
function fewWins(names) {
  if (names.length <= MOST_WINS) return names;
  const count = names.length - (MOST_WINS - 1);
  return [...names.slice(0, MOST_WINS - 1), t("{count} more", { count })];
}

/** @param {[reason: string, names: string[]][]} pushes */
function fewPushes(pushes) {
  const count = pushes.flatMap(([, names]) => names).length;
  if (count <= MOST_PUSHES_NAMED) return pushes.map(pushSentence);
  const [[reason]] = pushes;
  if (pushes.length === 1) return [t("{count} of your bets push: {reason}.", { count, reason })];
  return [t("{count} of your bets push, and their stakes come back.", { count })];
}

/** @param {[reason: string, names: string[]]} push */
function pushSentence([reason, names]) {
  const values = { count: names.length, spots: listed(names), reason };
  return tn("Your {spots} bet pushes: {reason}.", "Your {spots} bets push: {reason}.", values);
}
