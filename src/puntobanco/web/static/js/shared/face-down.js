// A player's shared coups, from the bet until the cards are shown, for other tabs to leave out.
//
// Each lapses when its table would have turned the cards, as that page may never be opened again.

import { load, save } from "../lib/storage.js";

/**
 * @typedef {object} FaceDown
 * @property {string} address The table's page.
 * @property {string} tableName
 * @property {string} place As the API's `without_place` takes it.
 * @property {number} until On this device's clock.
 */

/** As many as the API leaves out. */
const MOST = 20;

/** @param {string} playerId */
export function faceDownName(playerId) {
  return `face-down.${playerId}`;
}

/**
 * @param {string} playerId
 * @returns {FaceDown[]}
 */
export function faceDown(playerId) {
  /** @type {FaceDown[]} */
  const kept = load(faceDownName(playerId)) ?? [];
  return kept.filter(({ until }) => until > Date.now()).slice(-MOST);
}

/**
 * @param {string} playerId
 * @param {string} tableName
 * @param {{commitment: string | null, place: number | null} | null} coup This page's, if any.
 * @param {number} forMs
 */
export function keepFaceDown(playerId, tableName, coup, forMs) {
  const address = location.pathname;
  const all = faceDown(playerId).filter((other) => other.address !== address);
  if (coup?.commitment) {
    const place = `${coup.commitment}:${coup.place}`;
    all.push({ address, tableName, place, until: Date.now() + forMs });
  }
  save(faceDownName(playerId), all.length ? all : null);
}
