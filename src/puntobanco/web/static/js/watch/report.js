// What the watch has found, and the buttons that go with it.

import { TITLES } from "../audit/wording/problems.js";
import { inWords, placeInWords } from "../audit/wording/wording.js";
import { Refusal, Unreachable } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import {
  checkedLast,
  entriesOf,
  entryOf,
  idOf,
  isChecked,
  isShoe,
  lastTally,
  problemsOf,
  standing,
  uncheckedCoups,
  withheld,
} from "./journal.js";
import { KEPT_SECRET, obstacleWords, when } from "./outcome.js";
import { isLasting } from "./store.js";
import { verifiedWords } from "./words.js";

/** @import { Entry, Id, Journal } from "./journal.js" */
/** @import { Watch } from "./watch.js" */

const PROBLEMS_LISTED = 50;

export class Report {
  #watch;
  #root = find("#watch-report");
  #isBusy = false;

  /** @param {Watch} watch */
  constructor(watch) {
    this.#watch = watch;
    find("#watch-check").addEventListener("click", () => this.rotateAndCheck());
    find("#watch-download").addEventListener("click", () => this.#download());
    find("#watch-accept").addEventListener("click", () =>
      watch.amend((journal) => {
        journal.unannounced = false;
        journal.restoresRead = journal.restores.length;
      }),
    );
  }

  /** Reveal the active pair if it has any coups, and check whatever is unchecked. */
  rotateAndCheck() {
    const failure = t("The house has not revealed its seed, so nothing was checked.");
    return this.#work(failure, async () => {
      const { pairs, active } = this.#watch.journal;
      if (pairs[active]?.coups) await this.#watch.rotate();
      await this.#watch.check();
    });
  }

  show() {
    const { journal, progress } = this.#watch;
    const state = standing(journal);
    const isChecking = progress !== null;
    const isRestored = unreadRestores(journal).length > 0;
    const headline = isChecking ? t("Checking…") : headlineOf(journal);
    this.#root.dataset.standing = isChecking ? "checking" : state;
    this.#root.ariaBusy = String(this.#isBusy || isChecking);
    // It is a live region, which speaks again whenever it is written.
    if (find("#watch-headline").textContent !== headline) {
      find("#watch-headline").textContent = headline;
    }
    find("#watch-explanation").textContent = isChecking
      ? tn("{count} coup dealt again so far.", "{count} coups dealt again so far.", {
          count: progress,
        })
      : explanationOf(journal);
    find("#watch-problems").replaceChildren(...findings(journal));
    find("#watch-notes").replaceChildren(...notes(journal).map((note) => html("li", {}, note)));
    find("#watch-check").hidden = !awaitsRotation(journal) && !withheld(journal).length;
    find("#watch-check").textContent = journal.pairs[journal.active]?.coups
      ? t("Rotate and check")
      : t("Check again");
    find("#watch-download").hidden = state === "idle";
    find("#watch-accept").hidden = !journal.unannounced && !isRestored;
    find("#watch-accept").textContent = isRestored ? t("I have read this") : t("That was me");
  }

  #download() {
    return this.#work(t("Nothing was saved."), async () => {
      const { downloadEvidence } = await import("./checking/evidence.js");
      await downloadEvidence(this.#watch.journal, { ask: true });
    });
  }

  /**
   * @param {string} failure What to say if the server refuses or is away.
   * @param {() => Promise<void>} task
   */
  async #work(failure, task) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    find("#watch-fault").textContent = "";
    this.show();
    try {
      await task();
    } catch (error) {
      const isServers = error instanceof Refusal || error instanceof Unreachable;
      find("#watch-fault").textContent = isServers
        ? `${failure} ${error.message}`
        : t("That did not finish. Reload the page and try again.");
      if (!isServers) throw error;
    } finally {
      this.#isBusy = false;
      this.show();
    }
  }
}

/** @type {(entries: Entry[], count: (entry: Entry) => number | undefined) => number} */
function total(entries, count) {
  return entries.reduce((sum, entry) => sum + (count(entry) ?? 0), 0);
}

/** @param {Entry} entry */
function isKeptSecret({ verdict }) {
  return verdict?.restore === "secret";
}

/** @param {Journal} journal */
function secretCoups(journal) {
  return total(entriesOf(journal).filter(isKeptSecret), ({ coups }) => coups);
}

/** @param {Journal} journal */
function awaitsRotation({ pairs }) {
  return Object.values(pairs).some((pair) => pair.coups && !isChecked(pair) && !isKeptSecret(pair));
}

/** @param {Journal} journal */
function unreadRestores({ restores, restoresRead }) {
  return restores.slice(restoresRead);
}

/** @param {Journal} journal */
function headlineOf(journal) {
  const state = standing(journal);
  if (state === "alarm") return t("The house has failed a check");
  if (state === "verified") return verifiedWords(lastTally(journal));
  if (state === "idle") return t("Nothing to check yet");
  if (state === "unchecked") {
    const count = uncheckedCoups(journal);
    return tn("{count} coup still unchecked", "{count} coups still unchecked", { count });
  }
  if (unreadRestores(journal).length) return t("The operator restored a backup");
  if (journal.unannounced) return t("This browser is a new player");
  return t("The server has not sent what this check needs");
}

/** @param {Journal} journal */
function explanationOf(journal) {
  const state = standing(journal);
  if (state === "doubt" && unreadRestores(journal).length) {
    return t(
      "The house says so in a signed notice, and has retired the seeds that you had. Your receipts stay on this device.",
    );
  }
  if (state === "unchecked" && !awaitsRotation(journal)) {
    return secretCoups(journal) === uncheckedCoups(journal)
      ? t("This device will deal them again as soon as their seeds are revealed.")
      : t(
          "A shared shoe's seed is revealed when it ends, and this device then deals all of it again.",
        );
  }
  return {
    alarm: t("Download the evidence and keep it. Anyone can check it with puntobanco audit."),
    doubt: t("Nothing is proved either way."),
    unchecked: t("Rotating reveals the server seed, and this device then deals every coup again."),
    verified: t("Every card came from the committed seed, and every bet was paid by the rules."),
    idle: t("Each coup that you play leaves a signed receipt here, ready to be checked."),
  }[state];
}

/** @param {Journal} journal */
function findings(journal) {
  const problems = problemsOf(journal);
  const items = problems
    .slice(0, PROBLEMS_LISTED)
    .map(({ code, detail, pair, nonce }) =>
      item(code, inWords(detail), placeOf(journal, pair, nonce)),
    );
  const count =
    problems.length - items.length + total(entriesOf(journal), (each) => each.verdict?.unlisted);
  if (count) items.push(html("li", {}, t("The evidence shows at least {count} more.", { count })));
  for (const { backup_at, restored_at } of unreadRestores(journal)) {
    const times = { restored: when(restored_at), backup: when(backup_at) };
    const detail = t(
      "On {restored} the house went back to its records of {backup}. Coups, winnings and losses in between are undone. Check that your limits still stand.",
      times,
    );
    items.push(item("restored", detail));
  }
  for (const entry of withheld(journal)) {
    const obstacle = obstacleWords(entry.verdict?.obstacle ?? "");
    const detail = t("{obstacle}. This device will keep asking.", { obstacle });
    items.push(item("withheld", detail, placeOf(journal, idOf(entry), null)));
  }
  if (journal.unannounced) {
    const detail = t(
      "If you did not sign in as someone else, the house changed your id, and with it the seeds that it owes you. The earlier player's receipts are on the Fairness page.",
    );
    items.push(item("changed_player_id", detail));
  }
  return items;
}

/** @type {(code: string, detail: string, place?: string) => HTMLElement} */
function item(code, detail, place = "") {
  const parts = [
    html("strong", {}, TITLES[code]),
    html("small", {}, place),
    html("span", {}, detail),
  ];
  return html("li", { "data-code": code }, ...parts);
}

/** @type {(journal: Journal, id: Id | null, at: number | null) => string} */
function placeOf(journal, id, at) {
  if (id === null) return "";
  const entry = entryOf(journal, id);
  return entry && isShoe(entry)
    ? placeInWords({ table: entry.table, shoe: entry.number }, at)
    : placeInWords({ pair: id }, at);
}

/** @param {Journal} journal */
function notes(journal) {
  const tally = lastTally(journal);
  const checked = checkedLast(journal);
  const pairs = checked.flatMap((entry) => (isShoe(entry) ? [] : entry));
  const unreceipted = total(pairs, ({ verdict }) => verdict?.elsewhere);
  const changed = total(checked.filter(isShoe), ({ verdict }) => verdict?.elsewhere);
  const undone = total(entriesOf(journal), ({ verdict }) => verdict?.undone);
  const secret = secretCoups(journal);
  return [
    secret > 0 &&
      [
        tn("{count} coup unrevealed.", "{count} coups unrevealed.", { count: secret }),
        KEPT_SECRET,
      ].join(" "),
    undone > 0 &&
      unreadRestores(journal).length > 0 &&
      tn(
        "The house's record has lost at least {count} coup that this device saw.",
        "The house's record has lost at least {count} coups that this device saw.",
        { count: undone },
      ),
    tally.coups &&
      standing(journal) !== "verified" &&
      t("Last check: {result}.", { result: verifiedWords(tally) }),
    checked.some(({ verdict }) => verdict && !verdict.signaturesChecked) &&
      t(
        "Signatures were not checked, as this browser can't at this address. puntobanco audit can.",
      ),
    pairs.some(({ chosenSeed }) => chosenSeed === null) &&
      t("A client seed was not chosen on this device. If none of yours chose it, the house did."),
    unreceipted > 0 &&
      tn(
        "{count} coup left no receipt on this device. If you did not play elsewhere, the house bet in your name, which lets it pass over cards.",
        "{count} coups left no receipt on this device. If you did not play elsewhere, the house bet in your name, which lets it pass over cards.",
        { count: unreceipted },
      ),
    changed > 0 &&
      tn(
        "Your bets on {count} coup at a shared table were placed or changed without a slip on this device. If you did not play elsewhere or lose an answer, the house did it.",
        "Your bets on {count} coups at a shared table were placed or changed without a slip on this device. If you did not play elsewhere or lose an answer, the house did it.",
        { count: changed },
      ),
    !isLasting() &&
      t("This browser refuses to store receipts, so they last only while this page is open."),
  ].filter((note) => typeof note === "string");
}
