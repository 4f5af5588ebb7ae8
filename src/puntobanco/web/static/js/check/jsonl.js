// Reading JSON Lines.

import { readLines } from "./lines.js";
import { UnreadableFile } from "./unreadable.js";

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @returns {AsyncGenerator<any>}
 */
export async function* readRecords(stream) {
  let number = 0;
  for await (const line of readLines(stream)) {
    number++;
    if (line.trim()) yield parse(line.trim(), number);
  }
}

/**
 * @param {string} line
 * @param {number} number
 */
function parse(line, number) {
  try {
    return JSON.parse(line);
  } catch {
    throw new UnreadableFile(`Line ${number} is not whole JSON: the file is cut short or damaged.`);
  }
}
