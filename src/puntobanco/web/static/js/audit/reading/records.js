// Whether each record of an export or evidence file is well formed, and can stand where it does.

import { rulesFault } from "../game/rules.js";
import { count, hex, isObject, misfit, optional, text } from "../shapes.js";
import {
  HEADER,
  IN_A_PAIR,
  IN_A_SHOE,
  NOTICE,
  PAIR,
  RETIRED,
  RETIRED_IN_SECRET,
  SHOE,
  UNKNOWN_IF_WITHHELD,
} from "./fields.js";
import { otherCommitment } from "./hash-fields.js";
import { UnreadableFile } from "./unreadable.js";

/** @import { Shape } from "../shapes.js" */
/** @import { Message } from "../wording/wording.js" */
/** @typedef {Record<string, Shape>} Fields */
/** @typedef {Record<string, {fields: Fields, after: string}>} Kinds With those that each may follow. */

export const FORMAT = "puntobanco-export";
export const VERSION = 1;
export const VERSION_WITH_SHOES = 2;
export const VERSION_WITH_RESTORES = 3;
const VERSION_WITH_SECRET_RETIREMENTS = 4;
export const VERSION_WITH_DRAWS = 5;
const MAX_SHOE_RECORDS = 2_000;

const OF_A_PAIR = "pair held coup";
const OF_A_SHOE = "shoe slip withdrawal held coup draw closed_list";

/** @type {Kinds} */
const WITHOUT_SHOES = {
  header: { fields: HEADER, after: "" },
  rules: { fields: { hash: hex, rules: isObject }, after: "header rules" },
  pair: { fields: PAIR, after: `header rules ${OF_A_PAIR}` },
  held: { fields: IN_A_PAIR.held, after: "pair held" },
  coup: { fields: IN_A_PAIR.coup, after: OF_A_PAIR },
  end: { fields: { coups: count }, after: `header rules ${OF_A_PAIR}` },
};
/** @type {Kinds} From version 2, until the first shoe. */
const BEFORE_SHOES = {
  ...WITHOUT_SHOES,
  shoe: { fields: SHOE, after: `header rules pair ${OF_A_SHOE}` },
  slip: { fields: IN_A_SHOE.slip, after: "shoe" },
  withdrawal: { fields: IN_A_SHOE.withdrawal, after: "shoe" },
};
/** @type {Kinds} */
const AMONG_SHOES = {
  ...BEFORE_SHOES,
  pair: { fields: PAIR, after: "" },
  slip: { fields: IN_A_SHOE.slip, after: OF_A_SHOE },
  withdrawal: { fields: IN_A_SHOE.withdrawal, after: OF_A_SHOE },
  held: { fields: IN_A_SHOE.held, after: OF_A_SHOE },
  coup: { fields: IN_A_SHOE.coup, after: OF_A_SHOE },
  end: { ...WITHOUT_SHOES.end, after: OF_A_SHOE },
};
/** @type {Kinds} */
const WITH_DRAWS = {
  ...AMONG_SHOES,
  draw: { fields: IN_A_SHOE.draw, after: OF_A_SHOE },
  closed_list: { fields: IN_A_SHOE.closed_list, after: OF_A_SHOE },
};

/**
 * The same records, or an `UnreadableFile` at the first that is out of shape or place.
 * @param {Iterable<any> | AsyncIterable<any>} records
 * @returns {AsyncGenerator<any>}
 */
export async function* wellFormed(records) {
  let number = 0;
  /** @type {Layout | undefined} */
  let layout;
  for await (const record of records) {
    number++;
    layout ??= new Layout(versionOf(record));
    const fault = layout.faultOf(record);
    if (fault) throw new UnreadableFile({ key: "file.record", number, fault });
    yield record;
  }
  if (!layout) throw new UnreadableFile({ key: "file.empty" });
  if (layout.last !== "end") throw new UnreadableFile({ key: "file.no_end" });
}

/** @param {any} header */
function versionOf(header) {
  if (header?.record !== "header" || header.format !== FORMAT) {
    throw new UnreadableFile({ key: "file.no_header" });
  }
  const { version } = header;
  if (!count(version) || version < VERSION || version > VERSION_WITH_DRAWS) {
    throw new UnreadableFile({ key: "file.version" });
  }
  return version;
}

/** How far one file has got, and so what may come next. */
class Layout {
  /** The kind of the last record, not counting notices. */
  last = "";
  #version;
  #kinds;
  /** @type {any} The latest `pair` or `shoe`. */
  #series = null;
  #recordsOfShoe = 0;
  /** @type {Set<string>} */
  #shoes = new Set();

  /** @param {number} version */
  constructor(version) {
    this.#version = version;
    this.#kinds = version === VERSION ? WITHOUT_SHOES : BEFORE_SHOES;
  }

  /**
   * @param {any} record The next.
   * @returns {Message | null}
   */
  faultOf(record) {
    const { last } = this;
    const kind = record?.record;
    if (kind === "restore" && this.#version >= VERSION_WITH_RESTORES) {
      const isInPlace = last === "header" || last === "rules";
      return isInPlace ? fieldFault(NOTICE, record) : { key: "record.misplaced", kind, last };
    }
    if (!text(kind) || !Object.hasOwn(this.#kinds, kind)) return { key: "record.unknown" };
    const { fields, after } = this.#kinds[kind];
    if (!after.split(" ").includes(last)) return { key: "record.misplaced", kind, last };
    this.last = kind;
    if (kind === "rules") return fieldFault(fields, record) ?? rulesFault(record.rules);
    if (kind === "pair" || kind === "shoe") return this.#seriesFault(record, fields);
    return fieldFault(fields, record) ?? commitmentFault(record) ?? this.#memberFault(kind);
  }

  /** @type {(record: any, fields: Fields) => Message | null} */
  #seriesFault(record, fields) {
    const fault =
      this.#retirementFault(record) ??
      fieldFault(record.withheld ? ifWithheld(fields) : fields, record) ??
      commitmentFault(record);
    if (fault) return fault;
    const before = this.#series;
    this.#series = record;
    if (record.record === "pair") {
      const isNext = !before || record.pair > before.pair;
      return isNext ? null : { key: "record.pair_order", pair: record.pair, before: before.pair };
    }
    const { room, shoe } = record;
    const id = `${room}/${shoe}`;
    if (this.#shoes.has(id)) return { key: "record.twice", series: { room, shoe } };
    this.#shoes.add(id);
    this.#recordsOfShoe = 0;
    this.#kinds = this.#version < VERSION_WITH_DRAWS ? AMONG_SHOES : WITH_DRAWS;
    return null;
  }

  /** @param {any} record In a version without restores, `retired` means nothing. */
  #retirementFault(record) {
    if (this.#version < VERSION_WITH_RESTORES || (record.retired ?? null) === null) return null;
    const isSecret = this.#version >= VERSION_WITH_SECRET_RETIREMENTS && !record.server_seed;
    return fieldFault(isSecret ? RETIRED_IN_SECRET : RETIRED, record);
  }

  /** @type {(kind: string) => Message | null} */
  #memberFault(kind) {
    const series = this.#series;
    if (series?.record === "shoe" && kind !== "end" && ++this.#recordsOfShoe > MAX_SHOE_RECORDS) {
      return { key: "record.long_shoe", count: MAX_SHOE_RECORDS };
    }
    const isTheHouses = ["coup", "withdrawal", "draw"].includes(kind);
    if (!isTheHouses || !series?.withheld) return null;
    return { key: "record.withheld", kind, within: series.record };
  }
}

/** @type {(fields: Fields) => Fields} */
function ifWithheld(fields) {
  const eased = { ...fields };
  for (const name of UNKNOWN_IF_WITHHELD) if (fields[name]) eased[name] = optional(fields[name]);
  return eased;
}

/** @type {(fields: Fields, record: any) => Message | null} */
function fieldFault(fields, record) {
  const field = misfit(fields, record);
  return field ? { key: "record.field", field } : null;
}

/** @type {(record: any) => Message | null} */
function commitmentFault(record) {
  const field = otherCommitment(record);
  return field ? { key: "field.other_commitment", field } : null;
}
