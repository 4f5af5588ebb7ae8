// The watch over each shared coup's closed list and draw, as they arrive.
//
// What it needs from one coup to the next is only remembered by the page. The check at the shoe's
// end covers whatever a reload came between.

import { drawFaults, unusedSeats } from "../../audit/draws.js";
import { cardsOf } from "../../audit/game/play.js";
import { mixesOf } from "../../audit/game/shares.js";
import { placed } from "../../audit/game/shoe.js";
import { unlistedFaults } from "../../audit/lists.js";
import { hex, listOf, mapOf } from "../../audit/shapes.js";
import { canonicalJson, isSignedBy, signedMessage } from "../../audit/signed.js";
import { coupKey } from "../../lib/unshown.js";
import { Held } from "../held.js";
import { recordOf } from "../receipts.js";
import { fetchShoe } from "./asking.js";
import { isWellFormed } from "./notes.js";

/** @import { RoomCoup, Seat, Signed } from "api" */
/** @import { ClosedList, Draw } from "../../audit/draws.js" */
/** @import { Fault } from "../../audit/findings.js" */
/** @import { Table } from "../../lib/types.js" */
/** @import { Journal, ShoeEntry } from "../journal.js" */
/** @import { Mixes, OwnShare } from "./types.js" */

/**
 * @typedef {object} Known Of one coup.
 * @property {ClosedList & {signature: string}} [list] The first that was given.
 * @property {string[]} [shares] Those that it was drawn with, once it is dealt.
 * @property {string} [own] This device's share, once the house has accepted it.
 */

/** A shoe's, and those of the end of the one before. */
const COUPS_REMEMBERED = 250;

export class DrawWatch {
  /** @type {Map<string, Known>} */
  #coups = new Map();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Journal} journal
   * @param {ShoeEntry} entry
   * @param {{commitment: string, place: number}} coup The one that it must be for.
   * @param {Signed} signed
   * @returns {Promise<{list: ClosedList | null, faults: Fault[]}>} No list if it is not to be trusted.
   */
  async checkList(journal, entry, coup, signed) {
    const list = await signedRecord(journal, "closed_list", coup, signed);
    if (!list) return { list: null, faults: [{ key: "bad_signature.closed_list" }] };
    const known = this.#of(coup);
    known.list ??= list;
    const isSecond = bytesOf(list) !== bytesOf(/** @type {ClosedList} */ (known.list));
    const held = new Held(journal.player, entry);
    if (entry.isOwn || isSecond) for (const each of [known.list, list]) await held.keepList(each);
    return isSecond
      ? { list: null, faults: [{ key: "two_closed_lists.differ" }] }
      : { list, faults: [] };
  }

  /**
   * @param {Journal} journal
   * @param {ShoeEntry} entry
   * @param {RoomCoup} coup
   * @param {Seat[]} seats As the table shows them beside it, if it still does.
   * @returns {Promise<{faults: Fault[], unused: number[]}>} With the seats whose share it lacks.
   */
  async checkCoup(journal, entry, coup, seats) {
    const known = this.#of(coup);
    if (!coup.closed_list) {
      known.shares = [];
      return { faults: known.list ? [{ key: "two_closed_lists.no_draw" }] : [], unused: [] };
    }
    const { list, faults } = await this.checkList(journal, entry, coup, coup.closed_list);
    /** @type {Draw | null} */
    const draw = await signedRecord(journal, "draw", coup, coup.draw);
    if (!draw) faults.push({ key: "bad_signature.draw" });
    if (!list || !draw) return { faults, unused: [] };

    known.shares = draw.shares.map(({ share }) => share);
    const rules = entry.rulesHash === this.#table.rules_hash ? this.#table.rules : null;
    faults.push(
      ...drawFaults(list, draw, rules),
      ...droppedShare(known),
      ...seatFaults(list, seats),
    );
    if (String(draw.cards) !== String(cardsOf(coup)))
      faults.push({ key: "misreported_coup.shown" });
    const receipt = recordOf("shoe_receipt", coup.yours?.receipt ?? null);
    if (receipt) faults.push(...unlistedFaults(list, receipt, journal.player));
    known.list = undefined; // the coup has had its one list, and they are large
    return { faults, unused: unusedSeats(list, draw) };
  }

  /**
   * The answer to a share can come before or after its coup.
   * @param {Journal} journal
   * @param {ShoeEntry} entry
   * @param {OwnShare} own Which the house has accepted.
   * @returns {Promise<Fault[]>}
   */
  async checkShare(journal, entry, own) {
    const known = this.#of(own);
    known.own = own.share;
    if (entry.isOwn) await new Held(journal.player, entry).keepShare(own);
    return droppedShare(known);
  }

  /**
   * What is needed to deal a shoe again. For the coups that this page missed, it is the house's word.
   * @param {string} commitment
   * @returns {Promise<Mixes | null>} Null if the house does not say.
   */
  async mixesIn(commitment) {
    const shoe = await fetchShoe(commitment);
    if (!shoe || !isWellFormed(shoe) || !mapOf(listOf(hex))(shoe.shares)) return null;
    const { coups, next } = placed(shoe);
    const shares = [...coups.keys()].map((place) => [
      place,
      this.#coups.get(coupKey({ commitment, place }))?.shares ?? shoe.shares[place] ?? [],
    ]);
    return { byPlace: mixesOf(commitment, Object.fromEntries(shares)), before: next };
  }

  /** @param {{commitment: string, place: number}} coup */
  #of(coup) {
    const key = coupKey(coup);
    const known = this.#coups.get(key) ?? {};
    this.#coups.set(key, known);
    const [oldest] = this.#coups.keys();
    if (this.#coups.size > COUPS_REMEMBERED) this.#coups.delete(oldest);
    return known;
  }
}

/**
 * @param {Journal} journal
 * @param {"closed_list" | "draw"} type
 * @param {{commitment: string, place: number}} coup
 * @param {Signed | null} signed
 * @returns {Promise<any>} Null unless it is whole, signed, and about that coup.
 */
async function signedRecord({ key }, type, { commitment, place }, signed) {
  const record = recordOf(type, signed);
  if (record?.commitment !== commitment || record.place !== place) return null;
  const isSigned = await isSignedBy(key ?? "", signedMessage(type, record), record.signature);
  return isSigned === false ? null : record;
}

/** @param {ClosedList} list */
function bytesOf(list) {
  return canonicalJson(signedMessage("closed_list", list));
}

/** @type {(known: Known) => Fault[]} */
function droppedShare({ own, shares }) {
  return own && shares && !shares.includes(own) ? [{ key: "dropped_share.accepted" }] : [];
}

/** @type {(list: ClosedList, seats: Seat[]) => Fault[]} */
function seatFaults(list, seats) {
  const listed = new Map(list.seats.map(({ seat, bets }) => [seat, canonicalJson(bets)]));
  return seats
    .filter(
      ({ seat, bets }) => Object.keys(bets).length && listed.get(seat) !== canonicalJson(bets),
    )
    .map(({ seat }) => ({ key: "added_bet.shown", seat }));
}
