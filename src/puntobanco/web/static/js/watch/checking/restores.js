// The house's notices that it restored a backup, and what of this device's they account for.

import { NOTICE } from "../../audit/reading/fields.js";
import { having } from "../../audit/shapes.js";
import { isSignedBy, signedMessage } from "../../audit/signed.js";
import { Refusal, request } from "../../lib/api.js";
import { isNoAnswer } from "../no-answer.js";

/** @import { Notice } from "../../audit/restores.js" */
/** @import { Journal, ShoeEntry } from "../journal.js" */
/** @import { Watch } from "../watch.js" */

const MAX_KEPT = 100;
/** How far this device's clock may be from the house's. */
const CLOCK_ERROR_MS = 5 * 60_000;

/**
 * @param {Journal} journal
 * @returns {Promise<Notice[]>} Only those signed with the key that this device saw first.
 */
export async function publishedNotices({ key }) {
  const notices = [];
  for (const signed of (await listed("/restores")).slice(0, MAX_KEPT)) {
    const { backup_at, restored_at, first_number } = signed?.message ?? {};
    const notice = { backup_at, restored_at, first_number, signature: signed?.signature };
    if (!having(NOTICE)(notice)) continue;
    const isSigned = await isSignedBy(
      key ?? "",
      signedMessage("restore", notice),
      notice.signature,
    );
    if (isSigned !== false) notices.push(notice);
  }
  return notices;
}

/**
 * @param {Journal} journal
 * @param {Notice} notice
 */
export function keepNotice({ restores }, { backup_at, restored_at, first_number, signature }) {
  if (restores.length >= MAX_KEPT || restores.some((kept) => kept.signature === signature)) return;
  restores.push({ backup_at, restored_at, first_number, signature });
}

/**
 * A restore loses the players who joined after its backup, and their browsers start afresh.
 * @param {Watch} watch
 */
export async function explainNewPlayer(watch) {
  if (!watch.journal.key) return;
  const notices = await publishedNotices(watch.journal);
  await watch.amend((journal) => {
    for (const notice of notices) {
      if (journal.replacedAt && undid(notice, journal.replacedAt)) keepNotice(journal, notice);
    }
    journal.replacedAt = 0;
  });
}

/**
 * @param {Notice} notice
 * @returns {Promise<number[]>} The newest two pairs that were retired by then, newest first.
 */
export async function lastPairsBefore({ first_number }) {
  const pairs = await listed(`/seeds/retired?limit=2&before=${first_number}`);
  const numbers = pairs.slice(0, 2).map((retired) => retired?.pair);
  return numbers.filter((pair) => Number.isSafeInteger(pair) && pair > 0 && pair < first_number);
}

/**
 * @param {Notice[]} notices
 * @param {ShoeEntry} shoe
 * @returns {Notice | undefined} That of a restore which undid what this device last saw of it.
 */
export function noticeOverShoe(notices, { number, movedAt }) {
  return notices.find((notice) => number < notice.first_number && undid(notice, movedAt));
}

/**
 * @param {Notice} notice
 * @param {number} time By this device's clock.
 */
function undid({ backup_at, restored_at }, time) {
  const [from, until] = [backup_at, restored_at].map(Date.parse);
  return from - CLOCK_ERROR_MS <= time && time <= until + CLOCK_ERROR_MS;
}

/**
 * @param {string} path
 * @returns {Promise<any[]>} Nothing if the house refuses. It fails if no answer comes.
 */
async function listed(path) {
  try {
    const items = (await request(path))?.items;
    return Array.isArray(items) ? items : [];
  } catch (error) {
    if (error instanceof Refusal && !isNoAnswer(error)) return [];
    throw error;
  }
}
