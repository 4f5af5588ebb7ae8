// Movement on the felt. It only ever decorates a change that has already been made.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the reader has asked for no movement. */
export const isStill = () => reduced.matches;

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} milliseconds
 */
export function move(element, keyframes, milliseconds) {
  if (milliseconds === 0 || isStill()) return;
  element.animate(keyframes, { duration: milliseconds, easing: "cubic-bezier(.25, .7, .25, 1)" });
}

/**
 * The `translate` that would put one element's centre on another's.
 * @param {Element} element
 * @param {Element} origin
 */
export function offsetTo(element, origin) {
  const [to, from] = [element.getBoundingClientRect(), origin.getBoundingClientRect()];
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return `${x}px ${y}px`;
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal Ends the wait early.
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    if (milliseconds === 0 || signal.aborted) return resolve();
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      resolve();
    });
  });
}
