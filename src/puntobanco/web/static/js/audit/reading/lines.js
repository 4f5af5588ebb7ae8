// A file as lines of text, and as JSON Lines, without holding all of it.

import { UnreadableFile } from "./unreadable.js";

/** @typedef {{text: string, line: number, indent: number}} Line */

const MAX_LINE_LENGTH = 1_000_000;
const ACCOUNT = /"format":\s*"puntobanco-account"/;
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
  let isFirst = true;
  for await (const each of lines) {
    const { text, line } = each;
    if (isFirst && (text === "{" || ACCOUNT.test(text))) {
      for await (const record of history(each, lines)) yield { ...record, [FROM_AN_ACCOUNT]: true };
      return;
    }
    isFirst = false;
    yield parse(text, line);
  }
}

/**
 * The export inside a download of all of a player's data, without reading it whole. The house
 * writes a record to a line. An editor may have put all on one, or spread each over many.
 * @param {Line} first
 * @param {AsyncIterable<Line>} lines
 */
async function* history(first, lines) {
  if (first.text !== "{") return yield* [parse(first.text, first.line).history].flat();
  let [isAccount, hasBegun] = [false, false];
  /** @type {Line | null} */
  let record = null;
  for await (const each of lines) {
    if (!hasBegun) {
      isAccount ||= ACCOUNT.test(each.text);
      hasBegun = HISTORY.test(each.text);
      continue;
    }
    if (!record && each.text.startsWith("]")) return;
    if (record) record.text += each.text;
    else record = each;
    if (record.text.length > MAX_LINE_LENGTH) break;
    if (each.text === "{" || each.indent > record.indent) continue;
    yield parse(record.text.replace(/,$/, ""), record.line);
    record = null;
  }
  throw new UnreadableFile(isAccount ? { key: "file.no_end" } : { key: "file.no_header" });
}

/** @param {Blob} file */
async function* filledLines(file) {
  let line = 0;
  for await (const whole of readLines(file)) {
    line++;
    const text = whole.trim();
    if (text) yield { text, line, indent: whole.indexOf(text[0]) };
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
