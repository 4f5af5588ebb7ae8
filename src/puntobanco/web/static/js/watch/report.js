// What the watch has found, and the buttons that go with it.

import { Refusal, Unreachable } from "../lib/api.js";
import { coups, figure } from "../lib/counts.js";
import { find, html } from "../lib/dom.js";
import {
  checkedLast,
  isChecked,
  lastTally,
  pairsAndShoes,
  problemsOf,
  standing,
  uncheckedCoups,
  withheld,
} from "./journal.js";
import { KEPT_SECRET, restoreWords } from "./restore-words.js";
import { isLasting } from "./store.js";
import { verifiedWords } from "./words.js";

/** @import { Journal, Problem, Verdict } from "./journal.js" */
/** @import { Watch } from "./watch.js" */

const PROBLEMS_LISTED = 50;
const NOT_REVEALED = "The house has not revealed its seed, so nothing was checked.";

const UNTIL_THE_SHOE_ENDS =
  "A shared shoe's seed is revealed when it ends, and this device then deals all of it again.";

const UNTIL_THE_OPERATOR_REVEALS =
  "This device will deal them again as soon as their seeds are revealed.";

const RESTORED =
  "The house says so in a signed notice, and has retired the seeds that you had. Your receipts " +
  "stay on this device.";

const EXPLANATIONS = {
  alarm: "Download the evidence and keep it. Anyone can check it with puntobanco audit.",
  doubt: "Nothing is proved either way.",
  unchecked: "Rotating reveals the server seed, and this device then deals every coup again.",
  verified: "Every card came from the committed seed, and every bet was paid by the rules.",
  idle: "Each coup that you play leaves a signed receipt here, ready to be checked.",
};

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
    return this.#work(NOT_REVEALED, async () => {
      const { pairs, active } = this.#watch.journal;
      if (pairs[active]?.coups) await this.#watch.rotate();
      await this.#watch.check();
    });
  }

  show() {
    const { journal, progress } = this.#watch;
    const state = standing(journal);
    const isChecking = progress !== null;
    const awaitsRotation = Object.values(journal.pairs).some(
      (pair) => pair.coups && !isChecked(pair) && !isKeptSecret(pair),
    );
    const awaitsShoes = state === "unchecked" && !awaitsRotation;
    const awaitsReveal = awaitsShoes && secretCoups(journal) === uncheckedCoups(journal);
    const isRestored = unreadRestores(journal).length > 0;
    const waiting = awaitsReveal ? UNTIL_THE_OPERATOR_REVEALS : UNTIL_THE_SHOE_ENDS;
    const usual = awaitsShoes ? waiting : EXPLANATIONS[state];
    const explanation = isRestored && state === "doubt" ? RESTORED : usual;
    const headline = isChecking ? "Checking…" : headlineOf(journal);
    this.#root.dataset.standing = isChecking ? "checking" : state;
    this.#root.ariaBusy = String(this.#isBusy || isChecking);
    // It is a live region, which speaks again whenever it is written.
    if (find("#watch-headline").textContent !== headline) {
      find("#watch-headline").textContent = headline;
    }
    find("#watch-explanation").textContent = isChecking
      ? `${coups(progress)} dealt again so far.`
      : explanation;
    find("#watch-problems").replaceChildren(...findings(journal));
    find("#watch-notes").replaceChildren(...notes(journal).map((note) => html("li", {}, note)));
    find("#watch-check").hidden = !awaitsRotation && !withheld(journal).length;
    find("#watch-check").textContent = journal.pairs[journal.active]?.coups
      ? "Rotate and check"
      : "Check again";
    find("#watch-download").hidden = state === "idle";
    find("#watch-accept").hidden = !journal.unannounced && !isRestored;
    find("#watch-accept").textContent = isRestored ? "I have read this" : "That was me";
  }

  #download() {
    return this.#work("Nothing was saved.", async () => {
      const { downloadEvidence } = await import("./evidence.js");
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
        : "That did not finish. Reload the page and try again.";
      if (!isServers) throw error;
    } finally {
      this.#isBusy = false;
      this.show();
    }
  }
}

/** @param {{verdict: Verdict | null}} series A pair or a shoe. */
function isKeptSecret({ verdict }) {
  return verdict?.restore === "secret";
}

/** @param {Journal} journal */
function secretCoups(journal) {
  return pairsAndShoes(journal).reduce(
    (sum, each) => sum + (isKeptSecret(each) ? each.coups : 0),
    0,
  );
}

/** @param {Journal} journal */
function unreadRestores({ restores, restoresRead }) {
  return restores.slice(restoresRead);
}

/** @param {Journal} journal */
function doubtOf(journal) {
  if (unreadRestores(journal).length) return "The operator restored a backup";
  return journal.unannounced ? "This browser is a new player" : "The house is holding back";
}

/** @param {Journal} journal */
function headlineOf(journal) {
  const headlines = {
    alarm: "The house has failed a check",
    doubt: doubtOf(journal),
    unchecked: `${coups(uncheckedCoups(journal))} still unchecked`,
    verified: verifiedWords(lastTally(journal)),
    idle: "Nothing to check yet",
  };
  return headlines[standing(journal)];
}

/** @param {Journal} journal */
function findings(journal) {
  const problems = problemsOf(journal);
  const listed = problems.slice(0, PROBLEMS_LISTED);
  const items = listed.map((problem) => problemItem(journal, problem));
  const pairs = pairsAndShoes(journal);
  const unlisted = pairs.reduce((sum, { verdict }) => sum + (verdict?.unlisted ?? 0), 0);
  const more = problems.length - listed.length + unlisted;
  if (more) items.push(html("li", {}, `The evidence shows at least ${figure(more)} more.`));
  for (const restore of unreadRestores(journal)) {
    const detail = restoreWords(restore);
    items.push(problemItem(journal, { code: "restored", detail, pair: null, nonce: null }));
  }
  for (const each of withheld(journal)) {
    const detail = `The house ${each.verdict?.obstacle}. This device will keep asking.`;
    const pair = "id" in each ? each.id : each.number;
    items.push(problemItem(journal, { code: "withheld", detail, pair, nonce: null }));
  }
  if (journal.unannounced) {
    const detail =
      "If you did not sign in as someone else, the house changed your id, and with it the seeds " +
      "that it owes you. The earlier player's receipts are on the Fairness page.";
    items.push(
      problemItem(journal, { code: "changed_player_id", detail, pair: null, nonce: null }),
    );
  }
  return items;
}

/**
 * @param {Journal} journal
 * @param {Problem} problem
 */
function problemItem({ shoes }, { code, detail, pair, nonce }) {
  const title = code[0].toUpperCase() + code.slice(1).replaceAll("_", " ");
  const shoe = shoes[String(pair)];
  const [whose, unit] = shoe
    ? [`${shoe.table}, shoe ${shoe.number}`, "place"]
    : [`Pair ${pair}`, "nonce"];
  const place = [pair === null ? [] : whose, nonce === null ? [] : `${unit} ${nonce}`];
  return html(
    "li",
    { "data-code": code },
    html("strong", {}, title),
    html("small", {}, place.flat().join(", ")),
    html("span", {}, detail),
  );
}

/** @param {Journal} journal */
function notes(journal) {
  const tally = lastTally(journal);
  const checked = checkedLast(journal);
  const [elsewhere, changed] = [false, true].map((ofShoes) =>
    checked
      .filter((each) => "room" in each === ofShoes)
      .reduce((sum, { verdict }) => sum + (verdict?.elsewhere ?? 0), 0),
  );
  const undone = pairsAndShoes(journal).reduce((sum, each) => sum + (each.verdict?.undone ?? 0), 0);
  const secret = secretCoups(journal);
  return [
    secret > 0 && `${coups(secret)} unrevealed. ${KEPT_SECRET}`,
    undone > 0 &&
      unreadRestores(journal).length > 0 &&
      `The house's record has lost at least ${coups(undone)} that this device saw.`,
    tally.coups && standing(journal) !== "verified" && `Last check: ${verifiedWords(tally)}.`,
    checked.some(({ verdict }) => verdict && !verdict.signaturesChecked) &&
      "Signatures were not checked, as this browser can't at this address. puntobanco audit can.",
    checked.some((each) => "chosenSeed" in each && each.chosenSeed === null) &&
      "A client seed was not chosen on this device. If none of yours chose it, the house did.",
    elsewhere > 0 &&
      `${coups(elsewhere)} left no receipt on this device. If you did not play elsewhere, the ` +
        "house bet in your name, which lets it pass over cards.",
    changed > 0 &&
      `Your bets on ${coups(changed)} at a shared table were placed or changed without a slip on ` +
        "this device. If you did not play elsewhere or lose an answer, the house did it.",
    !isLasting() &&
      "This browser refuses to store receipts, so they last only while this page is open.",
  ].filter((note) => typeof note === "string");
}
