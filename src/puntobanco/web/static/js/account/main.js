// The account and sign-in pages, wired together. Each has only some of these forms.

import { Refusal, request } from "../lib/api.js";
import { embedded, find, findAll } from "../lib/dom.js";
import { Form } from "../lib/form.js";
import { lastTable } from "../lib/storage.js";
import { showLocalTimes } from "../lib/time.js";
import { Watch } from "../watch/watch.js";
import { confirmStill, reloadWhenPlayerChanges, tellOtherTabs } from "./player.js";

/** @type {{playerId: string}} Null on a page whose forms need no player. */
const { playerId } = embedded("account-data");

/** @type {Record<string, import("../lib/form.js").Task>} By the form's id. */
const TASKS = {
  async "sign-in"({ name, password }) {
    if (await agreesToLeave()) await enter("/sign-in", { name, password });
  },
  "sign-up": ({ name, password }) => enter("/players", { adult: true, name, password }),
  claim: (body) => change("/account", { body }, "named"),
  "change-password": (body) => change("/account/password", { method: "PUT", body }, "password"),
  async "sign-out"() {
    if (await agreesToLeave()) await change("/sign-out", { body: {} }, "signed-out");
  },
  "sign-out-everywhere": () =>
    change("/sign-out", { body: { everywhere: true } }, "signed-out-everywhere"),
  close: ({ password }) => change("/account/close", { body: { password } }, "closed"),
  async "end-access"() {
    await request("/sign-out", { body: {} });
    leaveFor("/account?done=signed-out");
  },
};

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  await request(path, { body });
  // Told of the change, the watch does not take it for the house swapping one player for another.
  const watch = await Watch.open((await request("/me")).id, { announced: true });
  watch.close();
  // Whoever has an account and has never played missed the limits that a guest is offered.
  const { items } = await request("/coups?limit=1");
  leaveFor(items.length ? (lastTable()?.address ?? "/") : "/safer-play?first");
}

/**
 * @param {string} path
 * @param {import("../lib/api.js").Options} options
 * @param {string} done What the next page is to confirm.
 */
async function change(path, options, done) {
  try {
    await confirmStill(playerId);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Perhaps this very change went through, and its answer was lost. The page will show.
    return leaveFor("/account");
  }
  await request(path, options);
  leaveFor(`/account?done=${done}`);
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
reloadWhenPlayerChanges();
showLocalTimes();
for (const form of /** @type {HTMLFormElement[]} */ (findAll(".panel-form"))) {
  new Form(form, TASKS[form.id]);
}
document.querySelector("#ask-to-close")?.addEventListener("click", () => {
  /** @type {HTMLDialogElement} */ (find("#closing")).showModal();
});
