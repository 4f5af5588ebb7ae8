// A top-up is saved before it is sent and forgotten once it is answered. In between, even after a
// reload, trying again sends the very same request, so a lost answer never adds it twice.

import { confirmStill } from "../account/player.js";
import { Refusal, request, Unreachable } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { FieldFault, Form } from "../lib/form.js";
import { formatCents, NOT_AN_AMOUNT, parseAmount } from "../lib/money.js";
import { randomToken } from "../lib/random.js";
import { load, save } from "../lib/storage.js";

/** @typedef {{key: string, cents: number}} Order */

/**
 * @param {string} playerId
 * @param {() => Promise<void>} catchUp Shows the wallet as it now is.
 */
export function bindTopUp(playerId, catchUp) {
  const orderName = `top-up.${playerId}`;
  /** @type {HTMLInputElement} */
  const amount = find("#amount");
  /** @type {Order | null} */
  let unanswered = null;

  /** @param {Order | null} order */
  function remember(order) {
    unanswered = order;
    save(orderName, order);
    // Until it is answered, the only top-up that can be asked for is the same one.
    amount.readOnly = order !== null;
    if (order) amount.value = formatCents(order.cents);
    find("#top-up [type=submit]").textContent = "Add play money";
  }

  /** @param {Order} order */
  function offerAgain(order) {
    remember(order);
    find("#top-up [type=submit]").textContent = "Try again";
    return (
      `No answer came about your top-up of ${formatCents(order.cents)}. ` +
      "Trying again is safe: it is added only once."
    );
  }

  /** @param {string} typed */
  function newOrder(typed) {
    const cents = parseAmount(typed);
    if (cents === null) throw new FieldFault("amount", NOT_AN_AMOUNT);
    return { key: randomToken(), cents };
  }

  const form = new Form(find("#top-up"), async (values) => {
    const order = unanswered ?? newOrder(values.amount);
    try {
      await confirmStill(playerId);
      remember(order);
      await request("/top-ups", { key: order.key, body: { amount_cents: order.cents } });
    } catch (error) {
      if (error instanceof Unreachable && unanswered) return offerAgain(order);
      if (error instanceof Refusal && error.status !== 401) remember(null);
      throw error;
    } finally {
      await catchUp();
    }
    remember(null);
    amount.value = "";
    return `${formatCents(order.cents)} added.`;
  });

  const saved = load(orderName);
  if (saved?.key && saved.cents) form.say(offerAgain(saved));
}
