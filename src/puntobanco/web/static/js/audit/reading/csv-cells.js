// The cells of a CSV export's row, each read as what its column holds.

import { parseCards } from "../game/cards.js";
import { otherCommitment } from "./hash-fields.js";
import { LINE } from "./lines.js";
import { UnreadableFile } from "./unreadable.js";

/** @import { Key } from "../wording/wording.js" */
/** @import { Row } from "./csv-rows.js" */

const SIGNATURE_DIGITS = 128;
export const VERSION_WITH_SEMICOLONS = 4;

const NUMBER = /^[-+]?\d[\d.,]*(e[-+]?\d+)?$/i;
const WHOLE = /^(-?\d{1,16})(?:[.,]00?)?$/;
const STAKE = "_stake_cents";

export class Cells {
  #row;

  /** @param {Row} row */
  constructor(row) {
    this.#row = row;
  }

  /** To spread into the record that this row gives. */
  get source() {
    return { [LINE]: this.#row.line };
  }

  /** @param {string} column */
  has(column) {
    return this.#row.cells.has(column);
  }

  /** @param {string} column */
  raw(column) {
    const cell = this.#row.cells.get(column);
    if (cell === undefined) throw new UnreadableFile({ key: "file.no_column", field: column });
    return cell;
  }

  /** @param {string} column */
  text(column) {
    const text = this.raw(column).replace(/^'/, "");
    if (!text) throw this.fault(column, "field.empty");
    return text;
  }

  /** @param {string} column */
  whole(column) {
    const [, digits] = WHOLE.exec(this.text(column)) ?? [];
    if (!digits) throw this.fault(column, "field.not_whole");
    return Number(digits);
  }

  /**
   * @param {string} column
   * @param {number} [digits]
   */
  hex(column, digits = 64) {
    const text = this.text(column).toLowerCase();
    if (text.length === digits && /^[0-9a-f]+$/.test(text)) return text;
    throw this.fault(column, NUMBER.test(text) ? "field.made_a_number" : "field.not_hex", {
      digits,
    });
  }

  signature(column = "signature") {
    return this.hex(column, SIGNATURE_DIGITS);
  }

  /** @param {string} column */
  hexOrNull(column) {
    return this.raw(column) ? this.hex(column) : null;
  }

  /** @param {string} column */
  json(column) {
    try {
      return JSON.parse(this.raw(column));
    } catch {
      throw this.fault(column, "field.not_json");
    }
  }

  /**
   * @param {string} column
   * @param {string} [text] A part of its cell.
   */
  cards(column, text = this.text(column)) {
    const cards = parseCards(text);
    if (!cards) throw this.fault(column, "field.not_cards");
    return cards;
  }

  /** @param {string} column */
  id(column) {
    return this.text(column).toLowerCase().split(/\s+/).join("-");
  }

  refuseOtherCommitments() {
    const filled = [...this.#row.cells].filter(([name, cell]) => cell && !name.endsWith("_cents"));
    const other = otherCommitment(Object.fromEntries(filled));
    if (other) throw this.fault(other, "field.other_commitment");
  }

  kind() {
    const kind = this.has("record") ? this.id("record") : "coup";
    if (["coup", "shoe", "draw", "withdrawal", "restore"].includes(kind)) return kind;
    throw this.fault("record", "field.not_a_kind");
  }

  clientSeed() {
    const text = this.text("client_seed");
    const isMarked = this.whole("export_version") >= VERSION_WITH_SEMICOLONS;
    return isMarked ? text.replaceAll(";'", ";") : text;
  }

  restore() {
    return {
      record: "restore",
      backup_at: this.text("backup_at"),
      restored_at: this.text("restored_at"),
      first_number: this.whole("first_number"),
      signature: this.signature(),
    };
  }

  coup() {
    return {
      record: "coup",
      ...this.source,
      dealt_at: this.#row.cells.get("dealt_at"),
      table: this.id("table"),
      commitment: this.hex("commitment"),
      client_seed: this.clientSeed(),
      nonce: this.whole("nonce"),
      rules_hash: this.hex("rules_hash"),
      cards: this.cards("cards"),
      winner: this.text("winner").toLowerCase(),
      bets: this.bets(),
      previous: this.hexOrNull("previous"),
      signature: this.signature(),
    };
  }

  draw() {
    return {
      record: "draw",
      ...this.source,
      place: this.whole("place"),
      seats: this.json("seats"),
      closed_list_signature: this.signature("closed_list_signature"),
      shares: this.json("shares"),
      cards: this.cards("cards"),
      results: this.json("results"),
      signature: this.signature(),
    };
  }

  bets() {
    const spots = [...this.#row.cells.keys()]
      .filter((column) => column.endsWith(STAKE) && this.raw(column))
      .map((column) => column.slice(0, -STAKE.length));
    /** @param {string} spot */
    const bet = (spot) => ({
      stake_cents: this.whole(spot + STAKE),
      returned_cents: this.whole(`${spot}_returned_cents`),
    });
    return Object.fromEntries(spots.map((spot) => [spot, bet(spot)]));
  }

  /**
   * @param {string} column
   * @param {Key} key
   * @param {object} [values]
   */
  fault(column, key, values) {
    const fault = { key, field: column, ...values };
    return new UnreadableFile({ key: "file.line", line: this.#row.line, fault });
  }
}
