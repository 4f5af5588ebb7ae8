// Telling a house that said no from one that said nothing, which proves nothing against it.

import { Refusal, Unreachable } from "../lib/api.js";

/** @param {number} status The player is signed out or too quick, or the server is in trouble. */
export function isNoAnswerStatus(status) {
  return [401, 408, 429].includes(status) || status >= 500;
}

/** @param {unknown} error */
export function isNoAnswer(error) {
  return (
    error instanceof Unreachable || (error instanceof Refusal && isNoAnswerStatus(error.status))
  );
}
