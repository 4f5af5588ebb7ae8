// Small tests of a JSON value's shape, and the shapes of what the house signs for a player.

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Shape} */
export const text = (value) => typeof value === "string";
/** @type {Shape} */
export const flag = (value) => typeof value === "boolean";
/** @type {Shape} */
export const count = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(pattern: RegExp) => Shape} */
export const matching = (pattern) => (value) => text(value) && pattern.test(value);
/** @type {(...choices: unknown[]) => Shape} */
export const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
/** @type {(shape: Shape) => Shape} */
export const optional = (shape) => (value) => value === null || value === undefined || shape(value);
/** @type {(shape: Shape) => Shape} */
export const listOf = (shape) => (value) => Array.isArray(value) && value.every(shape);
/** @type {(shape: Shape) => Shape} */
export const mapOf = (shape) => (value) => isObject(value) && Object.values(value).every(shape);
/** @type {(fields: Record<string, Shape>) => Shape} */
export const having = (fields) => (value) => isObject(value) && !misfit(fields, value);
/** @type {(key: Shape, shape: Shape) => Shape} */
export const keyed = (key, shape) => (value) =>
  mapOf(shape)(value) && Object.keys(value).every(key);
/** @type {(most: number, shape: Shape) => Shape} */
export const atMost = (most, shape) => (value) => shape(value) && Object.keys(value).length <= most;

/**
 * The name of the first field that is missing or has another shape.
 * @param {Record<string, Shape>} fields
 * @param {Record<string, unknown>} value
 */
export function misfit(fields, value) {
  return Object.keys(fields).find((name) => !fields[name](value[name]));
}

const MAX_CARDS = 12;
const MAX_BETS = 64;
const MAX_SEATS = 200;

export const hex = matching(/^[0-9a-f]{64}$/);
/** @type {Shape} */
export const hexOrNull = (value) => value === null || hex(value);
export const shortText = matching(/^\P{Cs}{0,128}$/u);
export const clientSeed = matching(/^(?!\p{Z})[^\p{Cc}\p{Cs}]{1,64}(?<!\p{Z})$/u);
export const contribution = matching(/^[0-9a-f]{32,64}$/);
export const card = matching(/^[2-9TJQKA][shdc]$/);
export const stakes = atMost(MAX_BETS, keyed(shortText, count));

/** @type {(fewest: number, most: number) => Shape} */
const cards = (fewest, most) => (value) =>
  atMost(most, listOf(card))(value) && value.length >= fewest;
/** @type {(fewest?: number, most?: number) => Shape} As in `As 5h 9c Kd`. */
export const cardsAsText =
  (fewest = 1, most = MAX_CARDS) =>
  (value) =>
    text(value) && cards(fewest, most)(value.split(" "));

const TERMS = { commitment: hex, client_seed: clientSeed, rules_hash: hex, signature: shortText };
const TURN = { place: count, revision: count };
const PAID = {
  cards: cards(1, MAX_CARDS),
  bets: atMost(MAX_BETS, keyed(shortText, having({ stake_cents: count, returned_cents: count }))),
  previous: hexOrNull,
};
/** @type {(fields: Record<string, Shape>) => Shape} */
const bySeat = (fields) => atMost(MAX_SEATS, listOf(having({ seat: count, ...fields })));
const OF_A_COUP = { commitment: hex, place: count, signature: shortText };

/**
 * As strict as `puntobanco audit`, or a house could slip something into a player's evidence that
 * makes all of it unreadable.
 */
export const SIGNED = {
  receipt: { ...TERMS, nonce: count, ...PAID },
  shoe_receipt: { ...TERMS, ...TURN, ...PAID },
  slip: { ...TERMS, ...TURN, bets: stakes },
  closed_list: { ...OF_A_COUP, seats: bySeat({ bets: stakes, slip: hexOrNull, seal: hexOrNull }) },
  draw: {
    ...OF_A_COUP,
    closed_list: hex,
    shares: bySeat({ share: hex }),
    cards: PAID.cards,
    results: bySeat({ staked_cents: count, returned_cents: count }),
  },
};
