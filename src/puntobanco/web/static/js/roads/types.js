// The roads as the API sends them. Nothing here runs.

/** @import {Side, Winner} from "../lib/types.js" */

/** @typedef {Record<Winner, string>} Names */
/** @typedef {"red" | "blue"} Color */
/** @typedef {"big_eye_boy" | "small_road" | "cockroach_pig"} DerivedRoad */
/** @typedef {{column: number, row: number}} Cell */
/** @typedef {{player_pair: boolean, banker_pair: boolean}} Pairs */
/** @typedef {Cell & Pairs & {winner: Winner, coup_id: number}} Bead */
/** @typedef {Cell & Pairs & {winner: Winner, ties: number}} BigRoadCell */
/** @typedef {Cell & {color: Color}} DerivedCell */

/**
 * @typedef {object} Roads
 * @property {Bead[]} bead_plate
 * @property {BigRoadCell[]} big_road
 * @property {DerivedCell[]} big_eye_boy
 * @property {DerivedCell[]} small_road
 * @property {DerivedCell[]} cockroach_pig
 * @property {Record<Side, (Color | null)[]>} ask
 * @property {Record<string, number>} counts
 * @property {Names} initials
 */

export {};
