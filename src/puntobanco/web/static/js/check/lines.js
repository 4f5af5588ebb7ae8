// A stream of bytes as lines of text, however an editor or a spreadsheet saved it.

import { UnreadableFile } from "./unreadable.js";

const MAX_LINE_LENGTH = 1_000_000;
const SNIFFED_BYTES = 4;

export class WrongEncoding extends UnreadableFile {}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {string} [encoding] Unless the first bytes show UTF-16.
 * @returns {AsyncGenerator<string>}
 */
export async function* readLines(stream, encoding = "utf-8") {
  let rest = "";
  for await (const text of readText(stream, encoding)) {
    // A final CR waits for the next piece, which may start with its LF.
    const lines = (rest + text).split(/\r\n|\n|\r(?!$)/);
    if (lines.some((line) => line.length > MAX_LINE_LENGTH)) {
      const limit = MAX_LINE_LENGTH.toLocaleString("en-US");
      throw new UnreadableFile(`This is not an export: a line has over ${limit} characters.`);
    }
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest) yield rest.replace(/\r$/, "");
}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {string} encoding
 */
async function* readText(stream, encoding) {
  const reader = stream.getReader();
  try {
    let start = new Uint8Array();
    while (start.length < SNIFFED_BYTES) {
      const { value } = await reader.read();
      if (!value) break;
      const joined = new Uint8Array(start.length + value.length);
      joined.set(start);
      joined.set(value, start.length);
      start = joined;
    }
    const decoder = new TextDecoder(utf16(start) ?? encoding, { fatal: true });
    /** @type {Uint8Array | undefined} */
    let bytes = start;
    for (; bytes; bytes = (await reader.read()).value) {
      yield decode(decoder, bytes);
    }
    yield decode(decoder);
  } finally {
    reader.cancel().catch(() => {});
  }
}

/**
 * @param {TextDecoder} decoder
 * @param {Uint8Array} [bytes] None at the end.
 */
function decode(decoder, bytes) {
  try {
    return decoder.decode(bytes, { stream: bytes !== undefined });
  } catch {
    throw new WrongEncoding("The file is not UTF-8 or UTF-16 text, or it was cut short.");
  }
}

/** @param {Uint8Array} start */
function utf16([first, second]) {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return null;
}
