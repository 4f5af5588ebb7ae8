// What a check could not cover. None of it accuses anyone.

import { t } from "../../lib/words.js";

/** @typedef {Record<string, (values: any) => string>} Sentences */

/** In an audit's report. */
export const NOTES = /** @satisfies {Sentences} */ ({
  "note.no_signatures": () =>
    t("Signatures were not checked here: this browser or address has no Ed25519."),
  "note.no_key": (values) =>
    t("No expected key was given, so the file's own was used: {given}.", values),
  "note.own_device": () =>
    t("What the device saw counts only if you saved this file from your own."),
  "note.own_word": () =>
    t("Commitments are the file's own word: compare them with those you saw at the time."),
  "note.own_rules": (values) => t("The rules of “{table}” are only the file's word.", values),
  "note.miscount": (values) => t("The file should have {due} coups, and has {given}.", values),
  "note.more_problems": (values) =>
    t("Only the first {count} problems of the kind {code} are listed.", values),
  "note.more_unused": (values) =>
    t("Only the first {count} seats with unused shares are listed.", values),
  "note.unsigned_fields": () =>
    t(
      "Not checked, as the house does not sign them: each coup's id, date and time, the balance after it, and each bet's outcome and commission.",
    ),
  "note.only_history": () =>
    t(
      "Only the history of coups in this file was checked: not its account, limits, seeds, shared tables or statement.",
    ),
  "note.more_notes": () => t("More notes are left out."),

  "note.withheld": (values) => t("The house would not give the records of {series}.", values),
  "note.unfetched": (values) =>
    t("The device saved {series} without fetching the house's records of it.", values),
  "note.no_closing": (values) =>
    t("There is no closing of {series}, so coups may be missing.", values),
  "note.unrevealed": (values) => t("The seed of {series} is not revealed yet.", values),
  "note.gap": (values) => t("The file goes from seed pair {before} to seed pair {pair}.", values),
  "note.over_but_secret": (values) =>
    t("Seed pair {pair} is over, yet its seed is not revealed.", values),

  "note.no_contribution": () =>
    t("Not every shoe is known to have a contribution of yours in its client seed."),
  "note.ended_early": (values) =>
    t("The house ended {series} before its cut card, as it does an idle one.", values),
  "note.bets_changed": (values) =>
    t("In {series}, bets were changed after the device's last slip.", values),
  "note.bets_wait": (values) => t("In {series}, bets still wait for their coup.", values),
  "note.no_shares": (values) =>
    t(
      "In {series}, cards that are not in the house's record could not be dealt again, as any shares that chose them are missing too.",
      values,
    ),

  "note.restore": (values) =>
    t(
      "The operator restored a backup at {restored_at}. Coups played between {backup_at} and then are gone from the house's record.",
      values,
    ),
  "note.lost": (values) =>
    t("The house gave no record of {series}: a restore may have lost it.", values),
  "note.kept_secret": (values) =>
    t(
      "A restore retired {series}. Its seed stays secret until the operator confirms that the old server is gone.",
      values,
    ),
});

/** Why the watch could not check a series in full. They are shown as labels, with no full stop. */
export const OBSTACLES = /** @satisfies {Sentences} */ ({
  "obstacle.no_record": () => t("The house did not hand over its record"),
  "obstacle.damaged": () => t("The house sent a cut or damaged record"),
  "obstacle.anothers": () => t("The house sent the record of another seed pair, shoe or player"),
  "obstacle.many_rules": () => t("The house sent more rules than this device reads"),
  "obstacle.unrevealed": () => t("The house did not reveal its seed"),
  "obstacle.unreadable": () => t("The house gave receipts or rules that can't be read"),
  "obstacle.no_tables": () => t("The house did not hand over the built-in tables' rules"),
});
