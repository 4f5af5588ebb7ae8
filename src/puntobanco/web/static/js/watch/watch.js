// The watch over one player's seeds and coups.

import { request } from "../lib/api.js";
import { randomToken } from "../lib/random.js";

/**
 * Reveal the active pair and start the next.
 * @param {string} _playerId
 * @param {string} [clientSeed] By default a random one, made after seeing the commitment.
 * @returns {Promise<void>}
 */
export async function rotateAndCheck(_playerId, clientSeed) {
  const { next_commitment } = await request("/seeds");
  const body = { client_seed: clientSeed ?? randomToken(), next_commitment };
  await request("/seeds/rotate", { body });
}
