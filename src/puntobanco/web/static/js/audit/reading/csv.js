// A CSV export as the records of a JSON Lines one.

import { isSignedBy, messageHash, signedMessage } from "../signed.js";
import { Cells, VERSION_WITH_SEMICOLONS } from "./csv-cells.js";
import { readRows } from "./csv-rows.js";
import { FORMAT, VERSION_WITH_RESTORES } from "./records.js";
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
  if (!first) throw new UnreadableFile({ key: "file.no_rows" });
  const lastRows = rows.filter((row) => row.has("last_row") && /^yes$/i.test(row.raw("last_row")));
  if (first.has("last_row") && !lastRows.length) {
    throw new UnreadableFile({ key: "file.no_last_row" });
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
    yield pairRecord(ofPair[0]);
    for (const row of ofPair) {
      refuseOtherSeed(row, ofPair[0], "field.not_the_pairs");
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
  if (copy) throw copy.fault("nonce", "field.twice");
}

/**
 * A seed that a spreadsheet changed must not be taken for cheating.
 * @param {{player: string, public_key: string}} header
 * @param {Cells[]} rows Those of one pair.
 */
async function checkClientSeed({ player, public_key }, [first, second]) {
  if (!SPREADSHEET_VALUE.test(first.raw("client_seed"))) return;
  const coup = first.coup();
  const message = signedMessage("receipt", { ...coup, player });
  const chained = second ? second.hexOrNull("previous") : first.hexOrNull("closing_last");
  if (chained === messageHash(message)) return;
  if ((await isSignedBy(public_key, message, coup.signature)) ?? !chained) return;
  throw first.fault("client_seed", "field.changed_seed");
}

/**
 * @param {Cells[]} rows Those of every shoe, in any order.
 * @returns {Generator<object>}
 */
function* shoeRecords(rows) {
  /** @type {Map<string, Cells[]>} */
  const byShoe = new Map();
  // In the order of the shoes' own rows, which decides which of two had a seed first.
  const isHead = (/** @type {Cells} */ row) => row.kind() === "shoe";
  for (const row of [...rows.filter(isHead), ...rows.filter((each) => !isHead(each))]) {
    const name = `${row.whole("shoe")} ${row.id("room")}`;
    const ofShoe = byShoe.get(name) ?? [];
    byShoe.set(name, ofShoe);
    ofShoe.push(row);
  }
  for (const [head, ...others] of byShoe.values()) {
    if (!isHead(head)) throw head.fault("shoe", "field.no_shoe");
    yield shoeRecord(head);
    for (const row of others) {
      refuseOtherSeed(row, head, "field.not_the_shoes");
      yield isHead(row) ? shoeRecord(row) : betRecord(row);
    }
  }
}

/** @type {(row: Cells, head: Cells, key: import("../wording/wording.js").Key) => void} */
function refuseOtherSeed(row, head, key) {
  const column = "server_seed";
  if (row.hexOrNull(column) !== head.hexOrNull(column)) throw row.fault(column, key);
}

/** @param {Cells} row */
function seriesFields(row) {
  const closing = row.raw("closing_signature") && {
    coups: row.whole("closing_coups"),
    last: row.hexOrNull("closing_last"),
    signature: row.signature("closing_signature"),
  };
  return {
    ...row.source,
    commitment: row.hex("commitment"),
    commitment_signature: row.signature("commitment_signature"),
    server_seed: row.hexOrNull("server_seed"),
    closing: closing || null,
  };
}

/** @param {Cells} row */
function pairRecord(row) {
  const fields = seriesFields(row);
  return { record: "pair", pair: row.whole("pair"), ...fields, client_seed: row.clientSeed() };
}

/** @param {Cells} row */
function shoeRecord(row) {
  const { closing, ...fields } = seriesFields(row);
  const dealt = row.raw("dealt") ? row.text("dealt").split("/") : [];
  return {
    record: "shoe",
    room: row.id("room"),
    shoe: row.whole("shoe"),
    ...fields,
    rules_hash: row.hex("rules_hash"),
    contributions: row.text("contributions").toLowerCase().match(/\S+/g) ?? [],
    client_seed: row.hex("client_seed"),
    shown: row.cards("shown").join(" "),
    dealt: dealt.map((cards) => row.cards("dealt", cards).join(" ")),
    closing: closing && { ...closing, dealt: row.whole("closing_dealt") },
  };
}

/** @param {Cells} row Of a shoe. */
function betRecord(row) {
  if (row.kind() === "draw") return row.draw();
  const turn = { place: row.whole("place"), revision: row.whole("revision") };
  if (row.kind() === "coup") return { ...row.coup(), ...turn, client_seed: row.hex("client_seed") };
  return { record: "withdrawal", ...row.source, ...turn, signature: row.signature() };
}
