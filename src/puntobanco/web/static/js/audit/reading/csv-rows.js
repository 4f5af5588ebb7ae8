// A CSV file's rows by column name, however a spreadsheet saved it.

import { readLines, WrongEncoding } from "./lines.js";
import { trimSpaces } from "./spaces.js";
import { UnreadableFile } from "./unreadable.js";

/** @typedef {{line: number, cells: Map<string, string>}} Row */

const SEPARATORS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 100;
// The rows are held, so that a file sorted by another column reads the same.
const MAX_ROWS = 100_000;

/**
 * @param {Blob} file
 * @returns {Promise<Row[]>}
 */
export async function readRows(file) {
  try {
    return await rowsOf(readLines(file));
  } catch (error) {
    if (!(error instanceof WrongEncoding)) throw error;
    return rowsOf(readLines(file, "windows-1252"));
  }
}

/** @param {AsyncIterable<string>} lines */
async function rowsOf(lines) {
  /** @type {Row[]} */
  const rows = [];
  let header;
  let line = 0;
  for await (const text of lines) {
    line++;
    if (!header) {
      if (line > MAX_TITLE_LINES) break;
      header = asHeader(text);
      continue;
    }
    const cells = split(text, header.separator);
    if (!cells) throw new UnreadableFile({ key: "file.open_quote", line });
    if (!cells.some(Boolean)) continue;
    if (rows.length === MAX_ROWS) {
      throw new UnreadableFile({ key: "file.many_rows", count: MAX_ROWS });
    }
    rows.push({ line, cells: new Map(header.names.map((name, at) => [name, cells[at] ?? ""])) });
  }
  if (!header) throw new UnreadableFile({ key: "file.unknown" });
  return rows;
}

/** @param {string} line */
function asHeader(line) {
  for (const separator of SEPARATORS) {
    const cells = split(line, separator) ?? [];
    const names = cells.map((cell) => cell.toLowerCase().replace(/[\s_-]+/g, "_"));
    if (!names.includes("nonce")) continue;
    const twice = names.find((name, at) => name && names.indexOf(name) < at);
    if (twice) throw new UnreadableFile({ key: "file.column_twice", field: twice });
    return { separator, names };
  }
}

/**
 * @param {string} line
 * @param {string} separator
 * @returns {string[] | null} Null if a quote is left open.
 */
function split(line, separator) {
  const cells = [];
  const opening = / *"/y;
  for (let start = 0; start <= line.length; ) {
    let quoted = "";
    opening.lastIndex = start;
    if (opening.test(line)) {
      let close = line.indexOf('"', opening.lastIndex);
      while (close >= 0 && line[close + 1] === '"') close = line.indexOf('"', close + 2);
      if (close < 0) return null;
      quoted = line.slice(opening.lastIndex, close).replaceAll('""', '"');
      start = close + 1;
    }
    const found = line.indexOf(separator, start);
    const end = found < 0 ? line.length : found;
    cells.push(trimSpaces(quoted + line.slice(start, end)));
    start = end + 1;
  }
  return cells;
}
