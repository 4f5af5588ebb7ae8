// Small tests of a JSON value's shape, to be put together.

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

/**
 * The name of the first field that is missing or has another shape.
 * @param {Record<string, Shape>} fields
 * @param {Record<string, unknown>} value
 */
export function misfit(fields, value) {
  return Object.keys(fields).find((name) => !fields[name](value[name]));
}
