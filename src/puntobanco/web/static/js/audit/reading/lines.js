// A file as lines of text, and as JSON Lines, without holding all of it.

import { UnreadableFile } from "./unreadable.js";

const MAX_LINE_LENGTH = 1_000_000;
const ACCOUNT = /^\{?\s*"format":\s*"puntobanco-account"/;
const HISTORY = /^"history":\s*\[$/;

// What a reader adds to a record has a symbol for its key, so that no file can give it.
export const LINE = Symbol("line");
export const FROM_AN_ACCOUNT = Symbol("from an account's data");

export class WrongEncoding extends UnreadableFile {}

/**
 * @param {Blob} file
 * @returns {AsyncGenerator<any>}
 */
export async function* readRecords(file) {
  const lines = filledLines(file);
  for await (const { text, line } of lines) {
    const start = text === "{" ? (await lines.next()).value?.text : text;
    if (ACCOUNT.test(start ?? "")) return yield* history(lines, text);
    yield parse(text, line);
  }
}

/**
 * The export inside a download of all of a player's data, which has a record to a line.
 * @param {AsyncIterable<{text: string, line: number}>} lines
 * @param {string} first
 */
async function* history(lines, first) {
  if (first !== "{") throw new UnreadableFile({ key: "file.laid_out_again" });
  let hasBegun = false;
  for await (const { text, line } of lines) {
    if (!hasBegun) hasBegun = HISTORY.test(text);
    else if (text === "{") throw new UnreadableFile({ key: "file.laid_out_again" });
    else if (text.startsWith("]")) return;
    else yield { ...parse(text.replace(/,$/, ""), line), [FROM_AN_ACCOUNT]: true };
  }
  if (!hasBegun) throw new UnreadableFile({ key: "file.no_end" });
}

/** @param {Blob} file */
async function* filledLines(file) {
  let line = 0;
  for await (const text of readLines(file)) {
    line++;
    if (text.trim()) yield { text: text.trim(), line };
  }
}

/**
 * @param {Blob} file
 * @param {string} [encoding] Unless it is UTF-16.
 * @returns {AsyncGenerator<string>}
 */
export async function* readLines(file, encoding = "utf-8") {
  const decoder = new TextDecoder((await utf16(file)) ?? encoding, { fatal: true });
  const reader = file.stream().getReader();
  let rest = "";
  try {
    for (let isDone = false; !isDone; ) {
      const { value, done } = await reader.read();
      isDone = done;
      // A final CR waits for the next piece, which may start with its LF.
      const lines = (rest + decode(decoder, value)).split(/\r\n|\n|\r(?!$)/);
      if (lines.some((line) => line.length > MAX_LINE_LENGTH)) {
        throw new UnreadableFile({ key: "file.long_line", count: MAX_LINE_LENGTH });
      }
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  if (rest) yield rest.replace(/\r$/, "");
}

/**
 * `TextDecoder` has to be told. A spreadsheet's “Unicode text” is UTF-16.
 * @param {Blob} file
 */
async function utf16(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return null;
}

/**
 * @param {TextDecoder} decoder
 * @param {Uint8Array} [bytes] None at the end.
 */
function decode(decoder, bytes) {
  try {
    return decoder.decode(bytes, { stream: bytes !== undefined });
  } catch {
    throw new WrongEncoding({ key: "file.encoding" });
  }
}

/** @type {(text: string, line: number) => any} */
function parse(text, line) {
  try {
    return { ...JSON.parse(text), [LINE]: line };
  } catch {
    throw new UnreadableFile({ key: "file.not_json", line });
  }
}
