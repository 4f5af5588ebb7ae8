// The shape of a face-down card as it is peeled: it lies flat, rolls over, and comes back face up.
// Points are measured from the card's centre, x to the right and y down, on a card of 5 by 7.

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Fold
 * @property {Point} heading The way the lifted edge travels, of length 1.
 * @property {number} span The card's extent along the heading.
 * @property {number} crease Where, along the heading, a sharp fold would lie.
 * @property {number} radius Of the roll that stands in place of a sharp fold.
 * @property {number} share How much of the span has been turned, from 0 to 1.
 */

export const WIDTH = 5;
export const HEIGHT = 7;
export const FLAT = { x: 0, y: 0 };

const CORNER_RADIUS = 0.3;
const WIDEST_ROLL = 0.42;
const ROLL_STEPS = 12;
const EDGE_ZONE = 0.5;
const SIDEWAYS_GIVE = 0.4;

const OUTLINE = [0, 1, 2, 3].flatMap((quarter) => {
  const x = (quarter === 0 || quarter === 3 ? 1 : -1) * (WIDTH / 2 - CORNER_RADIUS);
  const y = (quarter < 2 ? 1 : -1) * (HEIGHT / 2 - CORNER_RADIUS);
  return [0, 1, 2, 3, 4, 5, 6].map((step) => {
    const angle = ((quarter + step / 6) * Math.PI) / 2;
    return moved({ x, y }, { x: Math.cos(angle), y: Math.sin(angle) }, CORNER_RADIUS);
  });
});

/**
 * @param {Point} point
 * @param {Point} by
 * @param {number} [times]
 * @returns {Point}
 */
export function moved(point, by, times = 1) {
  return { x: point.x + by.x * times, y: point.y + by.y * times };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
export function between(from, to, share) {
  return moved(from, moved(to, from, -1), share);
}

/**
 * How far a drag pulls the card. An edge lifts only inwards and resists twisting; a corner, or
 * the middle, follows the hand.
 * @param {Point} grip Where the drag began.
 * @param {Point} hand Where it is now.
 * @returns {Point}
 */
export function pullOf(grip, hand) {
  const drag = moved(hand, grip, -1);
  const atSide = Math.abs(grip.x) > (WIDTH / 2) * EDGE_ZONE;
  const atEnd = Math.abs(grip.y) > (HEIGHT / 2) * EDGE_ZONE;
  const x = atSide && drag.x * grip.x > 0 ? 0 : drag.x;
  const y = atEnd && drag.y * grip.y > 0 ? 0 : drag.y;
  if (atSide === atEnd) return { x, y };
  // A drag that runs along the edge is meant, so only the lesser movement is damped.
  const sideways = (/** @type {number} */ slip, /** @type {number} */ inward) =>
    slip - Math.sign(slip) * Math.min(Math.abs(slip), Math.abs(inward)) * (1 - SIDEWAYS_GIVE);
  return atSide ? { x, y: sideways(y, x) } : { x: sideways(x, y), y };
}

/**
 * The fold that carries the card's hindmost point along by `pull`.
 * @param {Point} pull
 * @returns {Fold}
 */
export function foldOf(pull) {
  const travel = Math.hypot(pull.x, pull.y);
  const heading = travel ? moved(FLAT, pull, 1 / travel) : { x: 0, y: -1 };
  const span = 2 * Math.max(...OUTLINE.map((point) => along(point, heading)));
  const share = Math.min(travel / 2 / span, 1);
  // The roll opens as the edge lifts, and closes again as the last of the card comes over.
  const slack = 2 * span * Math.min(share, 1 - share);
  const radius = WIDEST_ROLL * Math.tanh(slack / (6 * WIDEST_ROLL));
  return { heading, span, crease: (share - 0.5) * span, radius, share };
}

/**
 * Where, along the heading, the outside of the roll is seen from above.
 * @param {Fold} fold
 */
export function crestOf({ crease, radius }) {
  return crease + (Math.PI / 2 - 1) * radius;
}

/**
 * The outlines, from above, of the part that still shows its back and the part that shows its face.
 * @param {Fold} fold
 * @returns {{back: Point[], face: Point[]}}
 */
export function outlinesOf({ heading, crease, radius }) {
  const roll = Math.PI * radius;
  const axis = crease + roll / 2;
  const levels = Array.from({ length: ROLL_STEPS + 1 }, (_, n) => axis - (roll * n) / ROLL_STEPS);
  const points = OUTLINE.flatMap((point, index) => [
    point,
    ...crossings(point, OUTLINE[(index + 1) % OUTLINE.length], heading, levels),
  ]);

  /** @param {Point} point */
  function bent(point) {
    const lifted = axis - along(point, heading);
    if (lifted <= 0) return point;
    const reach = lifted < roll ? radius * Math.sin(lifted / radius) : roll - lifted;
    return moved(point, heading, lifted - reach);
  }

  const rounding = 1e-9;
  return {
    back: points.filter((point) => along(point, heading) > crease - rounding).map(bent),
    face: points.filter((point) => along(point, heading) < crease + rounding).map(bent),
  };
}

/**
 * Where the whole face would lie, were it as flat as the part that has come over. Turning over
 * and folding are two reflections, which together make a rotation.
 * @param {Fold} fold
 * @param {boolean} endOverEnd Whether the face is upright when turned by an end, not by a side.
 * @returns {{centre: Point, angle: number}} The angle is in radians, within half a turn of 0.
 */
export function faceOf({ heading, crease }, endOverEnd) {
  const angle = 2 * Math.atan2(heading.y, heading.x) + (endOverEnd ? Math.PI : 0);
  return {
    centre: moved(FLAT, heading, 2 * crease),
    angle: Math.atan2(Math.sin(angle), Math.cos(angle)),
  };
}

/**
 * @param {Point} point
 * @param {Point} heading
 */
function along(point, heading) {
  return point.x * heading.x + point.y * heading.y;
}

/**
 * The points, in order, at which an edge passes each of the levels along the heading.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} heading
 * @param {number[]} levels
 */
function crossings(from, to, heading, levels) {
  const start = along(from, heading);
  return levels
    .map((level) => (level - start) / (along(to, heading) - start))
    .filter((share) => share > 0 && share < 1)
    .sort((a, b) => a - b)
    .map((share) => between(from, to, share));
}
