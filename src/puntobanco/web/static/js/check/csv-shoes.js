// The rows of a CSV export's shoes, in any order, as records.

import { SIGNATURE_DIGITS } from "./csv-cells.js";

/** @import { Cells } from "./csv-cells.js" */

/**
 * @param {Cells[]} rows
 * @returns {Generator<object>}
 */
export function* shoeRecords(rows) {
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
  for (const ofShoe of byShoe.values()) {
    const head = ofShoe.find(isHead);
    if (!head) throw ofShoe[0].fault("shoe", "names a shoe whose own row is missing");
    yield shoeRecord(head);
    for (const row of ofShoe.filter((each) => each !== head)) {
      if (row.hexOrNull("server_seed") !== head.hexOrNull("server_seed")) {
        throw row.fault("server_seed", "is not the one on its shoe's row");
      }
      yield isHead(row) ? shoeRecord(row) : betRecord(row);
    }
  }
}

/** @param {Cells} row */
function shoeRecord(row) {
  const closing = row.raw("closing_signature") && {
    dealt: row.whole("closing_dealt"),
    coups: row.whole("closing_coups"),
    last: row.hexOrNull("closing_last"),
    signature: row.hex("closing_signature", SIGNATURE_DIGITS),
  };
  const dealt = row.raw("dealt") ? row.text("dealt").split("/") : [];
  return {
    record: "shoe",
    room: row.id("room"),
    shoe: row.whole("shoe"),
    commitment: row.hex("commitment"),
    rules_hash: row.hex("rules_hash"),
    commitment_signature: row.hex("commitment_signature", SIGNATURE_DIGITS),
    contributions: row.text("contributions").toLowerCase().match(/\S+/g) ?? [],
    client_seed: row.hex("client_seed"),
    shown: row.cards("shown").join(" "),
    dealt: dealt.map((cards) => row.cards("dealt", cards).join(" ")),
    server_seed: row.hexOrNull("server_seed"),
    closing: closing || null,
  };
}

/** @param {Cells} row */
function betRecord(row) {
  const turn = { place: row.whole("place"), revision: row.whole("revision") };
  if (row.kind() === "coup") return { ...row.coup(), ...turn, client_seed: row.hex("client_seed") };
  return { record: "withdrawal", ...turn, signature: row.hex("signature", SIGNATURE_DIGITS) };
}
