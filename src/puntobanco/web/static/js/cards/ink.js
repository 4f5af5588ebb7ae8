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
export const SKIN = "#fbe6cd";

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
 * Each part, and the same again upside down. Pairing them layer by layer leaves no seam.
 * @param {...SVGElement} parts
 */
export function bothWays(...parts) {
  return parts.flatMap((part) => {
    const turned = /** @type {SVGElement} */ (part.cloneNode(true));
    turned.setAttribute("transform", `rotate(180) ${part.getAttribute("transform") ?? ""}`);
    return [part, turned];
  });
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

/**
 * Path data for a star around the origin, with sides that curve in toward the waist.
 * @param {number} points
 * @param {number} radius
 * @param {number} waist beyond the radius, it makes petals
 */
export function star(points, radius, waist) {
  const side = (/** @type {number} */ n) =>
    `Q${polar(waist, (n + 0.5) / points)} ${polar(radius, (n + 1) / points)}`;
  return `M0 ${-radius}${repeat(points, side)}Z`;
}

/**
 * Path data and its mirror image, left to right.
 * @param {string} d whose commands take only x, y pairs: no H, V or A
 */
export function paired(d) {
  let count = 0;
  return d + d.replace(/-?[\d.]+/g, (number) => ` ${count++ % 2 ? number : -number}`);
}

/**
 * Path data for one small figure set down in several places.
 * @param {string} figure in relative commands
 * @param {string} places x, y pairs between commas
 */
export function strewn(figure, places) {
  return places.replace(/([^,]+),?/g, `M$1${figure}`);
}

/**
 * A band of colour with an edge on both sides.
 * @param {string} colour
 * @param {number} width
 * @param {string} d
 */
export function band(colour, width, d) {
  return [line(BLACK, width + 2.4, d), line(colour, width, d)];
}

/**
 * @param {string} transform
 * @param {...SVGElement} parts
 */
export function moved(transform, ...parts) {
  return svg("g", { transform }, ...parts);
}
