// The parts of the roads that the board names. Nothing here runs.

/** @import { Side, Winner } from "../lib/types.js" */

/** @typedef {Record<Winner, string>} Names */
/** @typedef {"red" | "blue"} Color */
/** @typedef {"big_eye_boy" | "small_road" | "cockroach_pig"} DerivedRoad */
/** @typedef {{column: number, row: number}} Cell */
/** @typedef {{player_pair: boolean, banker_pair: boolean}} Pairs */

export {};
