// Asking the browser not to clear this site's storage, as Safari does after a week unused.

import { load, save } from "../lib/storage.js";

const ASKED = "asked-to-persist";

let hasAsked = false;

/**
 * Most browsers decide silently, and may say yes on a later visit. Firefox puts the question to the
 * player, so there it is asked only once, and only when they have asked for a check.
 * @param {{isPressed?: boolean}} [options]
 */
export function askToPersist({ isPressed = false } = {}) {
  const { navigator } = globalThis;
  if (hasAsked || !navigator?.storage?.persist) return;
  if (navigator.userAgent.includes("Firefox/")) {
    if (!isPressed || load(ASKED)) return;
    save(ASKED, true);
  }
  hasAsked = true;
  navigator.storage.persist().catch(() => {});
}
