// A first visit.

import { request } from "../lib/api.js";
import { find } from "../lib/dom.js";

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
        await request("/players", { body: { adult: true } });
        // If another tab entered first, the cookie is still that guest's.
        const { id } = await request("/me");
        dialog.removeEventListener("close", stayOpen);
        dialog.close();
        resolve(id);
      } catch (error) {
        find(".fault", dialog).textContent = /** @type {Error} */ (error).message;
      }
      enter.disabled = false;
    });
  });
}
