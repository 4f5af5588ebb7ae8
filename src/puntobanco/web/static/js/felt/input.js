// Keys, taps and clicks. A control names its own key in `aria-keyshortcuts`, and that key presses it.

import { openCoup } from "../coup/dialog.js";
import { find, findAll } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { changeSettings, SPEEDS, settings } from "./settings.js";
import { spots, tossChip } from "./spots.js";
import { addChip, clear, double, rebet, setStake, undo } from "./state/chips.js";
import { BRIEFLY, reply } from "./state/notices.js";
import { noted } from "./state/state.js";

/** @import { Game } from "./state/game.js" */

const SPEED_NOTICES = {
  normal: t("Dealing speed: normal."),
  fast: t("Dealing speed: fast."),
  instant: t("Dealing speed: instant."),
};

/**
 * @param {Game} game
 * @param {Record<string, () => void>} commands By key, for what has no control of its own.
 */
export function bindKeys(game, commands) {
  /** @type {Map<string, () => void>} */
  const shortcuts = new Map(Object.entries(commands));
  for (const control of findAll("[aria-keyshortcuts]")) {
    for (const key of control.ariaKeyShortcuts?.split(" ") ?? []) {
      shortcuts.set(key, () => control.click());
    }
  }

  // Space presses a control that was tabbed to, but deals after one was merely clicked.
  let tabbing = false;
  let spaceTaken = false;
  addEventListener("pointerdown", () => {
    tabbing = false;
  });
  // Firefox presses a focused button when Space comes up, whatever became of it going down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && spaceTaken) event.preventDefault();
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbing = true;
    if (!event.repeat) spaceTaken = false;
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || modified || document.querySelector("dialog[open]")) return;

    const key = keyName(event);
    const action = actionFor(key, event.target);
    const heldEnter = event.repeat && key === "Enter";
    if (action || heldEnter) event.preventDefault();
    if (!action) return;
    spaceTaken ||= key === "Space";
    if (event.repeat) return;
    if (!game.isDealing) tabbing = false;
    action();
  });

  /**
   * @param {string} key
   * @param {EventTarget | null} target
   */
  function actionFor(key, target) {
    if (game.isDealing && (key === "Space" || key === "Escape")) return () => game.skip();
    const onControl = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
    if (key === "Space" && tabbing && onControl && !spaceTaken) return;
    return settings.shortcuts ? shortcuts.get(key) : undefined;
  }
}

/** @param {Game} game */
export function nextSpeed({ store }) {
  changeSettings({ speed: SPEEDS[(SPEEDS.indexOf(settings.speed) + 1) % SPEEDS.length] });
  store.apply(reply, SPEED_NOTICES[settings.speed], BRIEFLY);
}

/** @param {Game} game */
export function toggleSqueeze({ store }) {
  changeSettings({ squeeze: !settings.squeeze });
  store.apply(reply, settings.squeeze ? t("Squeeze is on.") : t("Squeeze is off."), BRIEFLY);
}

/**
 * The key as `aria-keyshortcuts` spells it. A letter of another script counts by its position.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code, shiftKey }) {
  if (key === " ") return "Space";
  if (code.startsWith("Digit") && !/^[\d?,.]$/.test(key)) return code.slice(-1);
  if (!/^\p{L}$/u.test(key)) return key;
  const letter = /[a-z]/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  return shiftKey ? `Shift+${letter}` : letter;
}

/**
 * Taps and clicks that depend on whether a coup is being dealt.
 * @param {Game} game
 */
export function bindPointer(game) {
  // A press that skips the deal ends after the result is up. Its click must not become a bet.
  let pressedInDeal = false;
  let pressSkips = false;
  // Nor may the second half of a double click, when the first half dealt or skipped.
  let lastClickSpent = false;
  addEventListener("keydown", () => {
    lastClickSpent = false;
  });

  /** @param {PointerEvent} event */
  function onPress(event) {
    const onButton = isWithin(event, "#deal, [data-skip]");
    const wouldSkip = onButton ? game.store.screen.button.does === "skip" : game.isDealing;
    pressedInDeal = wouldSkip && !isWithin(event, ".squeeze-card, .tray-chips, .gauge, #why");
    // While a player squeezes, a tap beside the card is a slip of the finger.
    pressSkips = pressedInDeal && (onButton || !isSqueezed(game));
    if (pressSkips && !onButton) game.skip();
  }

  /** @param {MouseEvent} event Its `detail` counts quick clicks, and is 0 for a key. */
  function onClick(event) {
    const echo = lastClickSpent && event.detail === 2;
    const isSpent = pressedInDeal && event.detail > 0;
    lastClickSpent = isSpent || isWithin(event, "#deal");
    if (echo || isSpent) event.stopPropagation();
    if (echo) return;
    if (isSpent ? pressSkips : isWithin(event, "[data-skip]")) game.skip();
  }

  for (const surface of [find("#felt"), find("#dock")]) {
    surface.addEventListener("pointerdown", onPress);
    surface.addEventListener("click", onClick, { capture: true });
  }

  find("#deal").addEventListener("click", () => game.press());
  find("#net").addEventListener("click", () => {
    const coup = game.state.result?.yours;
    if (coup) openCoup(coup.id);
  });
}

/** @param {Game} game */
export function bindChips(game) {
  /** @type {() => HTMLInputElement} */
  const chosen = () => find("[name=chip]:checked");
  find(".tray-chips").addEventListener("change", () => {
    game.store.apply(noted, { chipCents: Number(chosen().value) });
  });
  for (const [id, spot] of spots) {
    find(".spot-bet", spot).addEventListener("click", async () => {
      if (await game.move(addChip(id))) tossChip(id, chosen());
    });
    find(".spot-remove", spot).addEventListener("click", () => game.move(setStake(id, 0)));
  }
  for (const [id, move] of Object.entries({ undo, clear, rebet, double })) {
    find(`#${id}`).addEventListener("click", () => game.move(move));
  }
}

/** @param {Game} game */
function isSqueezed({ state }) {
  const isOnlooker = state.unshown[0]?.yours === null;
  return settings.squeeze && !state.table.rules.face_up && !isOnlooker;
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}
