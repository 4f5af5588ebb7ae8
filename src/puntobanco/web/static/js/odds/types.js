// What the calculator is given by its page.

/** @import { Odds } from "api" */

/**
 * @typedef {object} Calculator
 * @property {string} table
 * @property {number} decks
 * @property {string[]} ranks In the order shown.
 * @property {number} fewestCards
 * @property {number} longestText
 * @property {{id: string, name: string}[]} spots
 * @property {Odds} fullShoe
 */

export {};
