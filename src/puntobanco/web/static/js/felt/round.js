// What a round is at any table: a coup being dealt, then its result on the felt.

import { openCoup } from "../coup/dialog.js";
import { find } from "../lib/dom.js";
import { formatCents, signedCents } from "../lib/money.js";
import { t } from "../lib/words.js";
import { announce, showCall, showNet } from "./messages.js";
import { clearHands } from "./playback.js";
import { isRegulated } from "./settings.js";
import { playSound } from "./sound.js";
import { describeSettled, showSettlement } from "./spots.js";

/** @import { Coup } from "api" */
/** @import { Rules } from "../lib/types.js" */
/** @import { Betting } from "./betting.js" */

/**
 * What a solo or a shared table adds to a round.
 * @typedef {object} Play
 * @property {Betting} betting
 * @property {() => Promise<void>} deal What the main button does.
 * @property {() => Promise<void>} catchUp Takes up whatever happened while the page was not looking.
 * @property {() => Promise<boolean>} review Asks whether a check or a limit has fallen due.
 */
/** @typedef {Round & Play} Game */

export const OPEN = t("Place your bets");
export const NO_MORE = t("No more bets");
export const CLOSED = t("No bets are being taken");
export const NEW_RULES = t(
  "This table's rules have changed, so nothing was staked. Reload to see them.",
);
export const MONEY_LIMITS = ["loss_limit", "wager_limit"];

/** Fires "dealing" as a coup begins, and "betting" whenever it is between coups again. */
export class Round extends EventTarget {
  /** @type {AbortController | null} Set while a coup is being dealt. */
  dealing = null;
  /** @type {Coup | null} The player's coup whose result is on the felt. */
  shown = null;

  /** @param {Rules} rules */
  constructor(rules) {
    super();
    this.rules = rules;
  }

  get isDealing() {
    return this.dealing !== null;
  }

  /** Whether the main button jumps to the result. */
  get buttonSkips() {
    return this.isDealing;
  }

  skip() {
    if (!isRegulated) this.dealing?.abort();
  }

  openShownCoup() {
    if (this.shown) openCoup(this.shown.id);
  }

  /** @param {Coup} coup */
  showResult(coup) {
    const net = coup.returned_cents - coup.staked_cents;
    this.shown = coup;
    showSettlement(coup);
    showNet(net);
    playSound(net > 0 ? "win" : "settle");
    for (const { id, name } of this.rules.spots) {
      if (Object.hasOwn(coup.bets, id)) announce(describeSettled(name, coup.bets[id]));
    }
    const balance = formatCents(coup.balance_cents);
    announce(t("Net {net}. Balance {balance}.", { net: signedCents(net), balance }));
  }

  /** @param {string} words */
  wipeResult(words) {
    this.shown = null;
    clearHands();
    showSettlement(null);
    showCall(words);
  }
}

/**
 * @param {"betting" | "dealing" | "waiting" | "stopped"} phase
 * @param {number | null} balanceCents
 * @param {string} action What the main button does, if it does not skip.
 * @param {boolean} [canAct]
 */
export function showPhase(phase, balanceCents, action, canAct = phase === "betting") {
  find("#room").dataset.phase = phase;
  const canSkip = phase === "dealing" && !canAct && !isRegulated;
  find("#deal").textContent = canSkip ? t("Skip") : action;
  find("#deal").ariaDisabled = String(!canAct && !canSkip);
  if (balanceCents !== null) find("#balance").textContent = formatCents(balanceCents);
}
