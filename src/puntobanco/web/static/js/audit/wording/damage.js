// Why a file, or a table's rules, can't be read.

import { t } from "../../lib/words.js";

/** @typedef {Record<string, (values: any) => string>} Sentences */

export const DAMAGE = /** @satisfies {Sentences} */ ({
  "file.empty": () => t("The file is empty."),
  "file.encoding": () => t("The file is not UTF-8 or UTF-16 text, or it was cut short."),
  "file.long_line": (values) =>
    t("This is not an export: a line has over {count} characters.", values),
  "file.unknown": () =>
    t("This is not a puntobanco export: it is neither JSON Lines nor CSV with a nonce column."),
  "file.no_header": () => t("This is not a puntobanco export: it does not start with its header."),
  "file.version": () => t("This export is not in version 1 to 5. Use a newer checker."),
  "file.not_json": (values) =>
    t("Line {line} is not whole JSON: the file is cut short or damaged.", values),
  "file.no_end": () => t("The file was cut short: it has no end record."),
  "file.miscount": (values) =>
    t("The file should have {due} coups, and has {given}. Lines were lost or added.", values),
  "file.out_of_order": (values) =>
    t(
      "Nonce {nonce} comes after {after}: the file is out of order. puntobanco audit can read it.",
      values,
    ),
  "file.many_restores": (values) => t("A file can have {count} restores at most.", values),
  "file.many_tables": (values) =>
    t("A file can carry the rules of {count} tables at most.", values),

  "file.no_rows": () => t("The file has its column names and no coups."),
  "file.no_last_row": () => t("The file was cut short: no row is marked as the last."),
  "file.many_rows": (values) =>
    t("This page reads {count} rows of CSV at most. Use JSON Lines.", values),
  "file.open_quote": (values) =>
    t("Line {line} has an open quote: was the file cut short?", values),
  "file.no_column": (values) => t("The file has no “{field}” column.", values),
  "file.column_twice": (values) => t("The file has two columns named “{field}”.", values),

  // Each of the rest can be the `fault` of these two.
  "file.record": (values) => t("Record {number}: {fault}", values),
  "file.line": (values) => t("Line {line}: {fault}", values),

  "record.unknown": () => t("It is of no known kind."),
  "record.misplaced": (values) => t("“{kind}” can't follow “{last}”.", values),
  "record.field": (values) => t("“{field}” is missing or malformed.", values),
  "record.pair_order": (values) => t("Seed pair {pair} can't follow seed pair {before}.", values),
  "record.twice": (values) => t("The file gives {series} twice.", values),
  "record.long_shoe": (values) => t("A shoe can have {count} records at most.", values),
  "record.withheld": (values) => t("A withheld “{within}” can't have a “{kind}”.", values),

  "field.empty": (values) => t("“{field}” is empty.", values),
  "field.not_whole": (values) => t("“{field}” is not a plain whole number.", values),
  "field.not_hex": (values) => t("“{field}” is not {digits} hex digits.", values),
  "field.not_json": (values) => t("“{field}” is not whole JSON.", values),
  "field.not_cards": (values) => t("“{field}” holds something that is not a card.", values),
  "field.not_a_kind": (values) =>
    t("“{field}” is not coup, shoe, draw, withdrawal or restore.", values),
  "field.not_the_pairs": (values) =>
    t("“{field}” is not the one on its seed pair's first row.", values),
  "field.not_the_shoes": (values) => t("“{field}” is not the one on its shoe's row.", values),
  "field.no_shoe": (values) => t("“{field}” names a shoe whose own row is missing.", values),
  "field.other_commitment": (values) =>
    t("“{field}” looks like a commitment, but is not the one given beside it.", values),
  "field.twice": (values) =>
    t("“{field}” comes twice, as joined files overlap. Check one at a time.", values),
  "field.made_a_number": (values) =>
    t("“{field}” was turned into a number by a spreadsheet. Export the file again.", values),
  "field.changed_seed": (values) =>
    t(
      "“{field}” seems to have been changed by a spreadsheet, into a number or another encoding. Export the file again.",
      values,
    ),

  "rules.none": () => t("These are not rules."),
  "rules.version": (values) =>
    t("These rules are not in format {version}, the one that this checker reads.", values),
  "rules.field": (values) =>
    t("These rules are damaged: “{field}” is missing or malformed.", values),
});
