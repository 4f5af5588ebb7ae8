// A CSV export as the records of a JSON Lines one.

import { Cells, SIGNATURE_DIGITS, VERSION_WITH_SEMICOLONS } from "./csv-cells.js";
import { readRows } from "./csv-rows.js";
import { shoeRecords } from "./csv-shoes.js";
import { messageHash, receiptMessage } from "./messages.js";
import { FORMAT, VERSION_WITH_RESTORES } from "./records.js";
import { isSignedBy } from "./signatures.js";
import { UnreadableFile } from "./unreadable.js";

// What a spreadsheet leaves of a seed: a number, a date, a truth value, an error or lost letters.
const SPREADSHEET_VALUE =
  /^[^'\p{L}]+$|^[\d.,]+e[-+]?\d+$|^(true|false|#.*|\d+-\p{L}{3}|\p{L}{3}-\d+)$|\?/iu;

/**
 * @param {Blob} file
 * @returns {AsyncGenerator<any>}
 */
export async function* readCsvRecords(file) {
  const rows = (await readRows(file)).map((row) => new Cells(row));
  const [first] = rows;
  if (!first) throw new UnreadableFile("The file has its column names and no coups.");
  const lastRows = rows.filter((row) => row.has("last_row") && /^yes$/i.test(row.raw("last_row")));
  if (first.has("last_row") && !lastRows.length) {
    throw new UnreadableFile("The file was cut short: no row is marked as the last.");
  }
  const header = { player: first.text("player"), public_key: first.hex("public_key") };
  for (const row of rows) row.refuseOtherCommitments();
  // Version 4 changes how a cell is written, and has the records of version 3.
  const written = first.whole("export_version");
  const version = written === VERSION_WITH_SEMICOLONS ? VERSION_WITH_RESTORES : written;
  yield { record: "header", format: FORMAT, version, ...header };
  for (const row of rows.filter((each) => each.raw("rules"))) {
    yield { record: "rules", hash: row.hex("rules_hash"), rules: row.json("rules") };
  }
  const isNotice = (/** @type {Cells} */ row) => row.kind() === "restore";
  for (const row of rows.filter(isNotice)) yield row.restore();
  const isOfShoe = (/** @type {Cells} */ row) => row.has("shoe") && row.raw("shoe") !== "";
  for (const ofPair of byPair(rows.filter((row) => !isOfShoe(row) && !isNotice(row)))) {
    if (lastRows.length > 1) refuseCopies(ofPair);
    await checkClientSeed(header, ofPair);
    const pair = pairRecord(ofPair[0]);
    yield pair;
    for (const row of ofPair) {
      if (row.hexOrNull("server_seed") !== pair.server_seed) {
        throw row.fault("server_seed", "is not the one on its pair's first row");
      }
      yield row.coup();
    }
  }
  yield* shoeRecords(rows.filter(isOfShoe));
  yield { record: "end", coups: rows.filter((row) => row.kind() === "coup").length };
}

/** @param {Cells[]} rows */
function byPair(rows) {
  const sorted = rows
    .map((row) => ({ row, pair: row.whole("pair"), nonce: row.whole("nonce") }))
    .sort((one, other) => one.pair - other.pair || one.nonce - other.nonce);
  /** @type {Cells[][]} */
  const pairs = [];
  for (const [at, { row, pair }] of sorted.entries()) {
    if (pair !== sorted[at - 1]?.pair) pairs.push([]);
    pairs.at(-1)?.push(row);
  }
  return pairs;
}

/**
 * In a file joined from several, a coup that comes twice is not the house's doing.
 * @param {Cells[]} rows Those of one pair, by nonce.
 */
function refuseCopies(rows) {
  const copy = rows.find((row, at) => row.raw("signature") === rows[at - 1]?.raw("signature"));
  if (copy) throw copy.fault("nonce", "comes twice, as joined files overlap. Check one at a time");
}

/**
 * A seed that a spreadsheet changed must not be taken for cheating.
 * @param {{player: string, public_key: string}} header
 * @param {Cells[]} rows Those of one pair.
 */
async function checkClientSeed({ player, public_key }, [first, second]) {
  if (!SPREADSHEET_VALUE.test(first.raw("client_seed"))) return;
  const coup = first.coup();
  const message = receiptMessage(player, coup);
  const chained = second ? second.hexOrNull("previous") : first.hexOrNull("closing_last");
  if (chained === messageHash(message)) return;
  if ((await isSignedBy(public_key, message, coup.signature)) ?? !chained) return;
  throw first.fault(
    "client_seed",
    "seems to have been changed by a spreadsheet, into a number or another encoding. " +
      "Export the file again",
  );
}

/** @param {Cells} row */
function pairRecord(row) {
  const closing = row.raw("closing_signature") && {
    coups: row.whole("closing_coups"),
    last: row.hexOrNull("closing_last"),
    signature: row.hex("closing_signature", SIGNATURE_DIGITS),
  };
  return {
    record: "pair",
    pair: row.whole("pair"),
    commitment: row.hex("commitment"),
    commitment_signature: row.hex("commitment_signature", SIGNATURE_DIGITS),
    client_seed: row.clientSeed(),
    server_seed: row.hexOrNull("server_seed"),
    closing: closing || null,
  };
}
