// The deck's colours and ways of drawing. A card is 250 by 350 units around the origin, so the
// lower half of any design is its upper half turned.

import { svg } from "../lib/dom.js";

export const PAPER = "#fdfaf1";
export const BLACK = "#15181f";
export const RED = "#c0182c";
export const WINE = "#7d1427";
export const NAVY = "#1b2c55";
export const GOLD = "#e2b653";
export const BRONZE = "#a87c2c";

/** @typedef {import("../lib/dom.js").Attributes} Attributes */

/**
 * A flat colour.
 * @param {string} fill
 * @param {string} d
 * @param {Attributes} [more]
 */
export function solid(fill, d, more = {}) {
  return svg("path", { d, fill, stroke: "none", ...more });
}

/**
 * A flat colour inside its group's outline.
 * @param {string} fill
 * @param {string} d
 */
export function shape(fill, d) {
  return svg("path", { d, fill });
}

/**
 * @param {string} stroke
 * @param {number} width
 * @param {string} d
 * @param {Attributes} [more]
 */
export function line(stroke, width, d, more = {}) {
  return svg("path", { d, fill: "none", stroke, "stroke-width": width, ...more });
}

/**
 * Round beads strung along a path.
 * @param {string} colour
 * @param {number} size
 * @param {number} spacing
 * @param {string} d
 */
export function beads(colour, size, spacing, d) {
  return line(colour, size, d, { "stroke-dasharray": `0 ${spacing}`, "stroke-linecap": "round" });
}

/**
 * The parts, and the same again upside down.
 * @param {...SVGElement} parts
 */
export function bothWays(...parts) {
  const turned = parts.map((part) => part.cloneNode(true));
  return [...parts, svg("g", { transform: "rotate(180)" }, ...turned)];
}

/**
 * Path data for a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function disc(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

/**
 * Path data for a card-shaped outline.
 * @param {number} inset from the card's edge
 * @param {number} r the corners' radius
 */
export function outline(inset, r) {
  const [x, y, arc] = [125 - inset, 175 - inset, `A${r} ${r} 0 0 1`];
  return `M${r - x} ${-y}H${x - r}${arc} ${x} ${r - y}V${y - r}${arc} ${x - r} ${y}
    H${r - x}${arc} ${-x} ${y - r}V${r - y}${arc} ${r - x} ${-y}Z`;
}

/**
 * Path data joined from numbered pieces.
 * @param {number} count
 * @param {(index: number) => string} piece
 */
export function repeat(count, piece) {
  return Array.from({ length: count }, (_, index) => piece(index)).join("");
}

/**
 * The coordinates of a point, by its distance from the origin and its turn from straight up.
 * @param {number} radius
 * @param {number} turns
 */
export function polar(radius, turns) {
  const angle = 2 * Math.PI * turns;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}
