// A shoe's closed lists and draws, against its cards and against what the device holds.

import { drawFaults, unusedSeats } from "./draws.js";
import { mixesOf } from "./game/shares.js";
import { canonicalJson, messageHash, signedMessage } from "./signed.js";
import { stakesOf } from "./terms.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { ClosedList, Draw } from "./draws.js" */
/** @import { Fault, Findings } from "./findings.js" */
/** @import { Receipt, ShoeRecord } from "./reading/fields.js" */

/**
 * A `draw` record or a `closed_list` one, and the messages that it stands for.
 * @typedef {{record: any, closed: ClosedList, hash: string, draw: Draw | null}} List
 */

/** Those of one shoe. */
export class Lists {
  #shoe;
  /** @type {Map<number, List[]>} By place. */
  #lists = new Map();
  /** @type {Map<number, string>} By place, the device's shares that the house accepted. */
  #own;

  /**
   * @param {ShoeRecord} shoe
   * @param {any[]} records All of its others.
   */
  constructor(shoe, records) {
    this.#shoe = shoe;
    const own = Object.entries(shoe.seen?.shares ?? {});
    this.#own = new Map(own.map(([place, share]) => [Number(place), share]));
    for (const record of records.filter(isList)) {
      const here = this.#lists.get(record.place) ?? [];
      this.#lists.set(record.place, [...here, listOf(record, shoe.commitment)]);
    }
  }

  /** Those at which the file shows any sign of shares. */
  get places() {
    return [...new Set([...this.#lists.keys(), ...this.#own.keys()])];
  }

  /** @param {Iterable<number>} places Those of the coups that were dealt. */
  mixes(places) {
    const opened = [...places].map((place) => [place, this.#sharesAt(place)]);
    return mixesOf(this.#shoe.commitment, Object.fromEntries(opened));
  }

  /**
   * @param {number} place
   * @param {string | undefined} dealt The cards that the house's record has there.
   * @param {Rules | null} rules
   * @returns {Generator<Fault>}
   */
  *faults(place, dealt, rules) {
    const lists = this.#lists.get(place) ?? [];
    const first = this.#drawAt(place)?.draw;
    for (const { closed, hash, draw } of lists) {
      if (hash !== lists[0].hash) yield { key: "two_closed_lists.differ" };
      else if (draw && draw !== first && canonicalJson(draw) !== canonicalJson(first)) {
        yield { key: "two_closed_lists.draws" };
      }
      if (!draw) continue;
      yield* drawFaults(closed, draw, rules);
      const given = draw.cards.join(" ");
      if (!dealt) yield { key: "wrong_cards.stray_draw" };
      else if (given !== dealt) yield { key: "wrong_cards.draw", due: dealt, given };
    }
    if (!dealt) return;
    if (lists.length && !first) yield { key: "two_closed_lists.no_draw" };
    const own = this.#own.get(place);
    if (own && !this.#sharesAt(place).includes(own)) yield { key: "dropped_share.accepted" };
  }

  /**
   * @param {number} place
   * @param {{house: string, seen: string}} keys
   * @param {Findings} findings
   */
  async unsigned(place, keys, findings) {
    const checks = (this.#lists.get(place) ?? []).flatMap(({ record, closed, draw }) => {
      const ifUnsigned = "bad_signature.closed_list";
      if (!draw) return findings.unsigned(ifUnsigned, keys.seen, closed, record.signature);
      return [
        findings.unsigned(ifUnsigned, keys.house, closed, record.closed_list_signature),
        findings.unsigned("bad_signature.draw", keys.house, draw, record.signature),
      ];
    });
    return (await Promise.all(checks)).flat();
  }

  /** @type {(receipt: Receipt, player: string) => Fault[]} */
  receiptFaults(receipt, player) {
    const lists = this.#lists.get(receipt.place) ?? [];
    return lists.flatMap(({ closed }) => unlistedFaults(closed, receipt, player));
  }

  /** @param {Findings} findings */
  countUnused(findings) {
    const { room, shoe } = this.#shoe;
    const lists = [...this.#lists.keys()].flatMap((place) => this.#drawAt(place) ?? []);
    const sealed = tally(lists.flatMap(({ closed }) => unusedSeats(closed, { shares: [] })));
    const left = tally(
      lists.flatMap(({ closed, draw }) => (draw ? unusedSeats(closed, draw) : [])),
    );
    for (const [seat, unused] of [...left].sort(([one], [other]) => one - other)) {
      findings.addUnused({ room, shoe, seat, unused, sealed: sealed.get(seat) ?? 0 });
    }
  }

  /** @param {number} place */
  #drawAt(place) {
    return this.#lists.get(place)?.find(({ draw }) => draw);
  }

  /** @param {number} place */
  #sharesAt(place) {
    return this.#drawAt(place)?.draw?.shares.map(({ share }) => share) ?? [];
  }
}

/** @param {{record: string}} record */
export function isList({ record }) {
  return record === "draw" || record === "closed_list";
}

/**
 * A closed list names no player. It has the hash of each slip, which a receipt gives again.
 * @type {(closedList: ClosedList, receipt: Receipt, player: string) => Fault[]}
 */
export function unlistedFaults({ seats }, receipt, player) {
  const bets = stakesOf(receipt);
  const hash = messageHash(signedMessage("slip", { ...receipt, player, bets }));
  const isListed = seats.some(
    (seat) => seat.slip === hash && canonicalJson(seat.bets) === canonicalJson(bets),
  );
  return isListed ? [] : [{ key: "added_bet.receipt" }];
}

/** @type {(record: any, commitment: string) => List} */
function listOf(record, commitment) {
  /** @type {any} */
  const closed = signedMessage("closed_list", { ...record, commitment });
  const hash = messageHash(closed);
  /** @type {any} */
  const draw =
    record.record === "draw"
      ? signedMessage("draw", { ...record, commitment, closed_list: hash })
      : null;
  return { record, closed, hash, draw };
}

/** @param {number[]} seats */
function tally(seats) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const seat of seats) counts.set(seat, (counts.get(seat) ?? 0) + 1);
  return counts;
}
