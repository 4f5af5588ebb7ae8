// Fetching a shared table's coup with its shoe, and saying where in the shoe it came.

import { Refusal, request } from "../lib/api.js";
import { html } from "../lib/dom.js";
import { shoeProof } from "./shoe-proof.js";

/** @import { Coup, Rules } from "../lib/types.js" */
/** @import { RoomCoup, Shoe } from "../watch/shoe-types.js" */
/** @import { Found, Whence } from "./dialog.js" */

const NOT_FOUND = { status: 404, code: "unknown_coup", detail: "This table has no such coup." };

/**
 * @param {Coup} coup One of the player's own.
 * @returns {Promise<Found>}
 */
export async function ownCoup(coup) {
  const shoe = await request(`/shoes/${encodeURIComponent(coup.commitment)}`);
  return found({ ...coup, place: coup.place ?? 0 }, coup, shoe);
}

/**
 * @param {number} id
 * @param {Whence} whence
 * @returns {Promise<Found>}
 */
export async function tableCoup(id, { room, shoe: number }) {
  const table = `/rooms/${encodeURIComponent(room)}`;
  /** @type {[{coups: RoomCoup[]}, Shoe]} */
  const [{ coups }, shoe] = await Promise.all([
    request(`${table}?after=${id - 1}`),
    request(`${table}/shoes/${number}`),
  ]);
  const coup = coups.find((each) => each.id === id && each.commitment === shoe.commitment);
  if (!coup) throw new Refusal(NOT_FOUND);
  return found(coup, coup.yours, shoe);
}

/**
 * @param {Found["coup"] & {place: number}} coup
 * @param {Coup | null} yours
 * @param {Shoe} shoe
 * @returns {Found}
 */
function found(coup, yours, shoe) {
  return {
    coup,
    yours,
    rules_hash: (yours ?? shoe).rules_hash,
    origin: ` · Shoe ${shoe.shoe}`,
    proof: async (/** @type {Rules} */ rules) => [
      ...(yours ? [] : [html("p", { class: "coup-no-bet" }, "You had no bet on this coup.")]),
      await shoeProof(coup, yours, shoe, rules),
    ],
  };
}
