// A first visit.

import { request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";

const ADULT = { adult: true };

/**
 * Ask the visitor to confirm their age, and enter them as a guest.
 * @returns {Promise<string>} The new player's id.
 */
export function welcome() {
  /** @type {HTMLDialogElement} */
  const dialog = find("#welcome");
  /** @type {HTMLButtonElement} */
  const enter = find("#enter");
  const stayOpen = () => dialog.showModal();
  stayOpen();
  dialog.addEventListener("close", stayOpen);

  return new Promise((resolve) => {
    enter.addEventListener("click", async () => {
      enter.disabled = true;
      try {
        // Another tab may have entered meanwhile, and a second guest would replace its cookie.
        const known = load("entered") > performance.timeOrigin;
        const { id } = await (known ? request("/me") : request("/players", { body: ADULT }));
        save("entered", Date.now());
        dialog.removeEventListener("close", stayOpen);
        dialog.close();
        resolve(id);
      } catch (error) {
        find(".fault", dialog).textContent = /** @type {Error} */ (error).message;
        save("entered", null);
      }
      enter.disabled = false;
    });
  });
}
