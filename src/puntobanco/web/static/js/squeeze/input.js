// Turns pointers and keys on the card into moves of the peel.

import { FLAT, HEIGHT, pullOf, WIDTH } from "./fold.js";

/** @import { Point } from "./fold.js" */
/** @typedef {ReturnType<typeof import("./peel.js").createPeel>} Peel */

const TAP_SLOP_PIXELS = 6;

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/**
 * @param {HTMLElement} button
 * @param {Peel} peel
 * @param {(held: boolean) => void} onHold Told when a pointer takes the card and when it leaves.
 */
export function followPointer(button, peel, onHold) {
  /** @type {{start: PointerEvent, dragged: boolean} | null} */
  let grip = null;

  /** @param {PointerEvent} event */
  function onCard({ clientX, clientY }) {
    const { left, top, width, height } = button.getBoundingClientRect();
    return {
      x: ((clientX - left) / width - 0.5) * WIDTH,
      y: ((clientY - top) / height - 0.5) * HEIGHT,
    };
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== grip?.start.pointerId) return;
    if (event.type !== "pointerup") peel.hold(FLAT);
    else if (grip.dragged) peel.letGo();
    else peel.turn();
    grip = null;
    onHold(false);
  }

  button.addEventListener("pointerdown", (event) => {
    if (grip || event.button !== 0) return;
    grip = { start: event, dragged: false };
    button.setPointerCapture(event.pointerId);
    onHold(true);
  });
  button.addEventListener("pointermove", (event) => {
    if (event.pointerId !== grip?.start.pointerId) return;
    const { start } = grip;
    const pixels = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    grip.dragged ||= pixels > TAP_SLOP_PIXELS;
    if (grip.dragged) peel.hold(pullOf(onCard(start), onCard(event)));
  });
  button.addEventListener("pointerup", release);
  button.addEventListener("pointercancel", release);
  button.addEventListener("lostpointercapture", release);
  // A slow squeeze is a long press, which must not open a menu.
  button.addEventListener("contextmenu", (event) => grip && event.preventDefault());
  button.addEventListener("click", (event) => {
    // Assistive technology clicks with no pointer, and so with a count of none.
    if (event.detail === 0) peel.turn();
  });
}

/**
 * @param {HTMLElement} button
 * @param {Peel} peel
 */
export function followKeys(button, peel) {
  button.addEventListener("keydown", (event) => {
    const heading = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!heading && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    if (heading) peel.step(heading);
    else if (!event.repeat) peel.turn();
  });
}
