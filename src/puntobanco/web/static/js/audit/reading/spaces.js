const SPACE = /\p{White_Space}/u;

/**
 * Unlike `trim`, this keeps U+FEFF, with which a client seed may start or end.
 * @param {string} text
 */
export function trimSpaces(text) {
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text[start])) start++;
  while (end > start && SPACE.test(text[end - 1])) end--;
  return text.slice(start, end);
}
