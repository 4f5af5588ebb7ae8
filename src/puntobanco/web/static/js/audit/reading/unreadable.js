/** The file is cut short or malformed, which says nothing of the house's honesty. */
export class UnreadableFile extends Error {
  /** @param {import("../wording/wording.js").Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}
