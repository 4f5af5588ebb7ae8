// A coup's seeds, and the way from it to the verifier.

import { Refusal, request, Unreachable } from "../lib/api.js";
import { html } from "../lib/dom.js";
import { KEPT_SECRET } from "../watch/restore-words.js";

/** @import { Coup, Rules } from "../lib/types.js" */
/** @typedef {{server_seed: string | null, retired: boolean}} CoupSeed */

const STILL_SECRET =
  "The server seed stays secret while it is in use. Rotating reveals it, and starts a new pair.";

/**
 * @param {Pick<Coup, "id">} coup
 * @returns {Promise<CoupSeed>}
 */
export function seedOf({ id }) {
  return request(`/coups/${id}/seed`);
}

/**
 * @param {Coup} coup
 * @param {Rules} rules The rules that dealt it.
 * @param {CoupSeed} seed
 */
export function proof(coup, rules, { server_seed: serverSeed, retired }) {
  const waiting = () => (retired ? html("p", {}, KEPT_SECRET) : rotationOffer(coup, rules));
  const facts = [
    ["Commitment", coup.commitment],
    ...(serverSeed ? [["Server seed", serverSeed]] : []),
    ["Client seed", coup.client_seed],
    ["Nonce", String(coup.nonce)],
  ].flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, html("code", {}, value))]);
  return html(
    "div",
    { class: "coup-proof" },
    html("h3", { class: "eyebrow" }, "Seeds"),
    html("dl", {}, ...facts),
    serverSeed ? verifierLink(coup, rules, serverSeed) : waiting(),
  );
}

/**
 * All of it goes after the `#`, which the browser sends to no server.
 * @param {Coup} coup
 * @param {Rules} rules
 * @param {string} serverSeed
 */
function verifierLink(coup, rules, serverSeed) {
  const inputs = new URLSearchParams({
    server_seed: serverSeed,
    client_seed: coup.client_seed,
    nonce: String(coup.nonce),
    commitment: coup.commitment,
    table: coup.table,
    cards: coup.steps.flatMap(({ card }) => card ?? []).join(" "),
    rules: JSON.stringify(rules),
  });
  return html("a", { class: "button primary", href: `/verify#${inputs}` }, "Verify this coup");
}

/**
 * @param {Coup} coup
 * @param {Rules} rules
 */
function rotationOffer(coup, rules) {
  const note = html("p", { "aria-live": "polite" }, STILL_SECRET);
  const button = html("button", { class: "button primary" }, "Rotate seeds and verify");
  const offer = html("div", {}, note, button);

  /** @param {...(Node | string)} words */
  const warn = (...words) => {
    note.className = "fault";
    note.replaceChildren(...words);
  };

  async function rotateAndVerify() {
    // Another tab may have rotated since the dialog opened.
    const earlier = (await seedOf(coup)).server_seed;
    const passed = earlier || (await rotateAndCheck(coup.receipt.message.player));
    const serverSeed = earlier ?? (await seedOf(coup)).server_seed;
    if (!serverSeed) return warn("The server has not revealed this coup's seed. ", details());
    const link = verifierLink(coup, rules, serverSeed);
    button.replaceWith(link);
    if (!passed) warn("This device's own checks need your attention. ", details());
    else if (offer.closest("dialog")?.open) link.click();
  }

  button.addEventListener("click", async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    note.className = "";
    note.textContent = "Rotating your seeds, and checking their coups…";
    try {
      await rotateAndVerify();
    } catch (error) {
      const explained = error instanceof Refusal || error instanceof Unreachable;
      warn(explained ? error.message : "The check could not be finished. Reload, and try again.");
      if (!explained) throw error;
    } finally {
      button.ariaDisabled = null;
    }
  });
  return offer;
}

function details() {
  return html("a", { href: "/fairness" }, "See the details and evidence");
}

/**
 * @param {string} playerId
 * @returns {Promise<boolean>} Whether the watch found nothing wrong.
 */
async function rotateAndCheck(playerId) {
  // Loaded only now, as most replays never need it.
  const watch = await import("../watch/watch.js");
  const { standing } = await import("../watch/journal.js");
  return !["alarm", "doubt"].includes(standing(await watch.rotateAndCheck(playerId)));
}
