/** The file is cut short or malformed, which says nothing of the house's honesty. */
export class UnreadableFile extends Error {}
