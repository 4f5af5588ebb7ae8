// The account and sign-in pages, wired together. Each has only some of these forms.

import { insist } from "../lib/api.js";
import { embedded, find, findAll } from "../lib/dom.js";
import { Form } from "../lib/form.js";
import { lastTable } from "../lib/storage.js";
import { showLocalTimes } from "../lib/time.js";
import { t } from "../lib/words.js";
import { Watch } from "../watch/watch.js";
import * as changes from "./changes.js";
import { confirmStill, followOtherTabs, tellOtherTabs } from "./player.js";

/** @import { Task } from "../lib/form.js" */

/** @type {{playerId: string}} Null on a page whose forms need no player. */
const { playerId } = embedded("account-data");

/** @type {Record<string, Task>} By the form's id. */
const TASKS = {
  async "sign-in"(values) {
    if (await agreesToLeave()) await changes.signIn(values).then(goOn);
  },
  "sign-up": (values) => changes.signUp(values).then(goOn),
  claim: (values) =>
    change(async () => ((await changes.takeName(values)) ? "named" : "named-earlier")),
  "change-password": (values) =>
    change(() => changes.changePassword(values).then(() => "password")),
  async "sign-out"() {
    if (await agreesToLeave()) await change(() => changes.signOut({}).then(() => "signed-out"));
  },
  "sign-out-everywhere": () =>
    change(() => changes.signOutEverywhere({}).then(() => "signed-out-everywhere")),
  close: (values) => change(() => changes.closeAccount(values).then(() => "closed")),
  async "end-access"() {
    // Once the hour is up, there is nothing left to end.
    await changes.signOut({}).catch((error) => {
      if (!changes.isRefusal(error, "not_signed_in")) throw error;
    });
    leaveFor("/account?done=signed-out");
  },
};

const MAYBE_SIGNED_OUT = t("No answer came, so you may still be signed in. Try again.");
/** @type {Record<string, string>} What a form says when it can't find out what holds. */
const UNSETTLED = {
  "sign-in": t("No answer came. Try again."),
  "sign-up": t("No answer came, so your account may or may not exist. Try again to make sure."),
  claim: t("No answer came, so your account may or may not exist. Try again to make sure."),
  "change-password": t(
    "No answer came, so your password may be the old one or the new one. Try again to make sure.",
  ),
  "sign-out": MAYBE_SIGNED_OUT,
  "sign-out-everywhere": MAYBE_SIGNED_OUT,
  "end-access": MAYBE_SIGNED_OUT,
  close: t("No answer came, so your account may or may not be closed. Try again to make sure."),
};

/** The browser has just signed in. */
async function goOn() {
  // Told of the change, the watch does not take it for the house swapping one player for another.
  const watch = await Watch.open((await insist("/me")).id, { announced: true });
  watch.close();
  // Whoever has an account and has never played missed the limits that a guest is offered.
  const { items } = await insist("/coups?limit=1");
  leaveFor(items.length ? (lastTable()?.address ?? "/") : "/safer-play?first");
}

/** @param {() => Promise<string>} make It resolves to what the next page is to confirm. */
async function change(make) {
  try {
    await confirmStill(playerId);
    leaveFor(`/account?done=${await make()}`);
  } catch (error) {
    if (!changes.isRefusal(error, "not_signed_in", "already_named", "account_closed")) throw error;
    leaveFor("/account"); // This page is out of date, and the next says what holds.
  }
}

/** @param {string} address Moving on is also how a password manager learns that a form worked. */
function leaveFor(address) {
  tellOtherTabs();
  location.replace(address);
}

/** @returns {Promise<boolean>} Only a guest, who can't come back, is asked. */
async function agreesToLeave() {
  /** @type {HTMLDialogElement | null} */
  const warning = document.querySelector("#leave-guest");
  if (!warning) return true;
  warning.returnValue = "";
  warning.showModal();
  await new Promise((resolve) => warning.addEventListener("close", resolve, { once: true }));
  return warning.returnValue === "leave";
}

history.replaceState(null, "", location.pathname); // so that a change is confirmed only once
followOtherTabs();
showLocalTimes();
for (const form of /** @type {HTMLFormElement[]} */ (findAll(".panel-form"))) {
  new Form(form, (values) =>
    TASKS[form.id](values).catch((error) => {
      if (error instanceof changes.Unsettled) return UNSETTLED[form.id];
      throw error;
    }),
  );
}
document.querySelector("#ask-to-close")?.addEventListener("click", () => {
  /** @type {HTMLDialogElement} */ (find("#closing")).showModal();
});
