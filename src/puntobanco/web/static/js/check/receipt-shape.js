// The shape of a receipt. It is as strict as `puntobanco audit`, or a house could slip something
// into a player's evidence that makes all of it unreadable.

import { count, having, listOf, mapOf, matching } from "./shapes.js";

/** @import { Shape } from "./shapes.js" */

const MAX_CARDS = 12;
const MAX_BETS = 64;

export const hex = matching(/^[0-9a-f]{64}$/);
export const shortText = matching(/^\P{Cs}{0,128}$/u);
export const clientSeed = matching(/^(?!\p{Z})[^\p{Cc}\p{Cs}]{1,64}(?<!\p{Z})$/u);
/** @type {Shape} */
export const hexOrNull = (value) => value === null || hex(value);

const cards = listOf(matching(/^[2-9TJQKA][shdc]$/));
const bets = mapOf(having({ stake_cents: count, returned_cents: count }));

/** @type {Record<string, Shape>} */
export const RECEIPT = {
  commitment: hex,
  client_seed: clientSeed,
  nonce: count,
  rules_hash: hex,
  cards: (value) => cards(value) && value.length > 0 && value.length <= MAX_CARDS,
  bets: (value) =>
    bets(value) && Object.keys(value).length <= MAX_BETS && Object.keys(value).every(shortText),
  previous: hexOrNull,
  signature: shortText,
};
