"""What an audit says: the details of its problems, and its notes."""

from typing import NamedTuple

from puntobanco.words.messages import Phrase


class BySeries(NamedTuple):
    """One thing, as it is said of each kind of series. Either can use `number` and `room`."""

    pair: Phrase
    shoe: Phrase


# Keys and signatures
KEY_NOT_EXPECTED = Phrase("The key is {key}, but the one expected is {other}.")
KEY_NOT_SEEN_FIRST = Phrase("The key is {key}, but the one seen first is {other}.")
UNSIGNED_COMMITMENT = Phrase("The commitment is not signed by the house's key.")
UNSIGNED_COMMITMENT_SEEN = Phrase("The commitment seen is not signed by the house's key.")
UNSIGNED_CLOSING = Phrase("The closing is not signed by the house's key.")
UNSIGNED_RECEIPT = Phrase("The receipt is not signed by the house's key.")
UNSIGNED_SLIP = Phrase("The slip is not signed by the house's key.")
UNSIGNED_WITHDRAWAL = Phrase("The withdrawal is not signed by the house's key.")
UNSIGNED_CLOSED_LIST = Phrase("The closed list of bets is not signed by the house's key.")
UNSIGNED_DRAW = Phrase("The draw is not signed by the house's key.")
UNSIGNED_NOTICE = Phrase("The notice of a restore is not signed by the house's key.")
UNSIGNED_RETIREMENT = Phrase("The retirement is not signed by the house's key.")
RETIRED_BY_NO_NOTICE = Phrase("The retirement names no signed notice of a later restore.")

# Seeds
SEED_NOT_COMMITTED = Phrase("The revealed seed hashes to {due}, not to the commitment {given}.")
COMMITMENT_NOT_SEEN = Phrase("The commitment is {given}, but the player saw {due}.")
CLIENT_SEED_NOT_SEEN = BySeries(
    Phrase("The client seed is {given}, but {due} was chosen."),
    Phrase("The client seed is {given}, but the player saw {due}."),
)
CLIENT_SEED_NOT_JOINT = Phrase("The client seed is {given}, but the contributions give {due}.")
CONTRIBUTION_LEFT_OUT = Phrase("The player's contribution {given} was accepted, then left out.")
SEED_REUSED = BySeries(
    Phrase("The house committed to this server seed for pair {number} too."),
    Phrase("The house committed to this server seed for shoe {number} at {room} too."),
)
SEED_REUSED_UNNUMBERED = Phrase("The house committed to this server seed for another pair too.")

# Rules
RULES_NOT_THEIR_HASH = Phrase("The rules in the file do not match their hash.")
RULES_MISSING = Phrase("Neither the file nor the checker has the rules {hash}.")
RULES_OF_ANOTHER_TABLE = Phrase("The table is {given}, but the rules are those of {due}.")
RULES_NOT_TRUSTED = Phrase("The rules differ from the checker's own for {table}.")
RULES_NOT_SHARED = Phrase("The rules are not those of a shared table.")
RULES_NOT_SEEN = Phrase("The shoe's rules are not those that the player saw.")

# Cards and payouts
CARDS_NOT_DUE = Phrase("The cards are {given}, but the seeds give {due}.")
NO_CARDS_DUE = Phrase("The cards are {given}, but the seeds give none.")
CARDS_NOT_DEALT = Phrase("The cards are {given}, but the shoe dealt {due} here.")
NO_CARDS_DEALT = Phrase("The cards are {given}, but the shoe dealt no coup here.")
CARDS_SEEN_CHANGED = Phrase("The player saw {seen}, but the house's record has {given}.")
CARDS_SEEN_DROPPED = Phrase("The player saw {seen}, but the house's record has no such coup.")
PAST_CUT_CARD = Phrase("This coup was dealt after the shoe's last.")
TOO_FEW_CARDS = Phrase("The drawing rule takes more than these {given} cards.")
TOO_MANY_CARDS = Phrase("The drawing rule takes {due} cards, not {given}.")
WRONG_WINNER = Phrase("The result is given as {given}, but the cards give {due}.")
BETS_REFUSED = Phrase("The rules refuse these bets. {reason}")
WRONG_PAYOUT = Phrase("{stake} on {spot} returned {given}, but the rules return {due}.")

# Closed lists and draws
SHARE_NOT_SEALED = Phrase("The share used for seat {seat} is not the one that it sealed.")
SHARES_OUT_OF_ORDER = Phrase("The seals or shares are not in seat order, one to a seat.")
SHARE_DROPPED = Phrase("The house accepted the player's share, and drew the cards without it.")
LISTS_DIFFER = Phrase("The house signed two different closed lists of bets for this coup.")
DRAWS_DIFFER = Phrase("The house signed two different draws for this coup.")
DEALT_WITH_NO_DRAW = Phrase(
    "The house signed a closed list of bets, and dealt the coup with no draw."
)
DRAW_NOT_DEALT = Phrase("The signed draw has {given}, but the shoe dealt {due} here.")
DRAW_OF_NO_COUP = Phrase("The signed draw has {given}, but the shoe dealt no coup here.")
STAKE_NOT_LISTED = Phrase(
    "Seat {seat} was settled for {given} of bets, but the closed list has {due}."
)
RECEIPT_NOT_LISTED = Phrase("The receipt settles bets that the closed list does not have.")
SEAT_BETS_REFUSED = Phrase("The rules refuse the bets of seat {seat}. {reason}")
SEAT_WRONG_PAYOUT = Phrase("Seat {seat} was returned {given}, but the rules return {due}.")

# What the player asked for
COMMITMENT_NOT_ASKED = Phrase("The commitment is {given}, but the player asked for {due}.")
NONCE_NOT_ASKED = Phrase("The nonce is {given}, but the player asked for {due}.")
RULES_NOT_ASKED = Phrase("The rules' hash is {given}, but the player asked for {due}.")
STAKE_NOT_ASKED = Phrase("The stake on {spot} is {given}, but the player asked for {due}.")
PLACE_NOT_ASKED = Phrase("The player asked for these bets at place {due}.")
OLD_REVISION_SETTLED = Phrase("Revision {given} was settled, but {due} replaced it.")
BETS_NOT_SETTLED = Phrase("The house accepted these bets, but its record does not settle them.")

# Receipts in their series
COMMITMENT_NOT_ITS_OWN = BySeries(
    Phrase("The commitment is {given}, but its pair's is {due}."),
    Phrase("The commitment is '{given}', but its shoe's is '{due}'."),
)
CLIENT_SEED_NOT_ITS_OWN = BySeries(
    Phrase("The client seed is {given}, not its pair's {due}."),
    Phrase("The client seed is {given}, but its shoe's is {due}."),
)
RULES_NOT_ITS_OWN = Phrase("The rules' hash is '{given}', but its shoe's is '{due}'.")
NONCE_SKIPPED = Phrase("Nonce {due} was due, but the next is {given}.")
NONCE_REPEATED = Phrase("Line {line} has this nonce too.")
PLACE_REPEATED = Phrase("Two receipts are for this place.")
RECORD_REWRITTEN = Phrase("The house's record differs from the receipt held on line {line}.")
RECORD_DROPPED = Phrase(
    "The player holds this receipt, but the house's record leaves the coup out."
)
CHAIN_BROKEN = Phrase("The receipt does not name the one before it.")
CLOSING_MISCOUNTS = BySeries(
    Phrase("The closing counts {given} coups, but they end after {due}."),
    Phrase("The closing counts {given} receipts, but there are {due}."),
)
CLOSING_MISCOUNTS_DEALT = Phrase("The closing counts {given} coups dealt, but there are {due}.")
CLOSING_NOT_CHAINED = BySeries(
    Phrase("The closing does not name the pair's last receipt."),
    Phrase("The closing does not name the player's last receipt."),
)

# Notes on a series
SEEN_IS_YOUR_WORD = Phrase("What the device saw counts only if you saved this file from your own.")
COMMITMENTS_ARE_ITS_WORD = Phrase(
    "Commitments are the file's own word: compare them with those you saw before playing."
)
NO_COMMITMENT = Phrase(
    "Where no commitment is given, nothing shows that the seed was fixed before play."
)
NO_CLOSING = BySeries(
    Phrase("A revealed pair has no closing, so its last coups may be missing."),
    Phrase("There is no closing of shoe {number} at {room}, so coups may be missing."),
)
WITHHELD = BySeries(
    Phrase("The house withheld its records of pair {number}."),
    Phrase("The house withheld its records of shoe {number} at {room}."),
)
UNFETCHED = BySeries(
    Phrase("The device saved pair {number} without fetching the house's records of it."),
    Phrase("The device saved shoe {number} at {room} without fetching the house's records of it."),
)
STARTS_LATE = Phrase("A pair starts above nonce 0: earlier coups were not checked.")
PAIRS_SKIPPED = Phrase("The file goes from pair {before} to {number}.")
OVER_BUT_SECRET = Phrase("Pair {number} is over, yet its seed is not revealed.")
NO_CONTRIBUTION = Phrase(
    "Not every shoe is known to have a contribution of yours in its client seed."
)
SHOE_STILL_SECRET = Phrase("The seed of shoe {number} at {room} is not revealed yet.")
SHOE_ENDED_EARLY = Phrase(
    "The house ended shoe {number} at {room} before its cut card, as it does an idle one."
)
BETS_CHANGED = Phrase("In shoe {number} at {room}, bets were changed after the device's last slip.")
BETS_WAITING = Phrase("In shoe {number} at {room}, bets still wait for their coup.")
SHARES_MISSING = Phrase(
    "In shoe {number} at {room}, cards that are not in the house's record could not be dealt "
    "again, as any shares that chose them are missing too."
)
MORE_UNUSED_SHARES = Phrase("Only the first {most} seats with unused shares are listed.")

# Notes on a restore
RESTORED = Phrase(
    "The operator restored a backup at {restored_at}. Coups played between {backup_at} and then "
    "are gone from the house's record."
)
RETIRED_AND_SECRET = BySeries(
    Phrase(
        "A restore retired pair {number}. Its seed stays secret until the operator confirms that "
        "the old server is gone."
    ),
    Phrase(
        "A restore retired shoe {number} at {room}. Its seed stays secret until the operator "
        "confirms that the old server is gone."
    ),
)
MAYBE_LOST = BySeries(
    Phrase("The house gave no record of pair {number}: a restore may have lost it."),
    Phrase("The house gave no record of shoe {number} at {room}: a restore may have lost it."),
)

# Notes on the file
NO_COUPS = Phrase("The file holds no coups.")
UNSIGNED_FIELDS = Phrase(
    "Not checked, as the house does not sign them: each coup's id, date and time, the balance "
    "after it, and each bet's outcome and commission."
)
ONLY_HISTORY = Phrase(
    "Only the history of coups in this file was checked: not its account, limits, seeds, shared "
    "tables or statement."
)
NO_EXPECTED_KEY = Phrase(
    "No expected key was given, so signatures were checked with the file's own, {key}."
)
NO_SIGNED_RECEIPTS = Phrase(
    "The file has no signed receipts, so no key, signature or chain was checked."
)
NO_SIGNED_COMMITMENTS = Phrase("The file has no signed commitments to check.")
NO_BETS = Phrase("The file has no bets, so no payout was checked.")
HALF_A_BET = Phrase("A bet on {spot} lacks its stake or return to check.")
TABLE_NOT_BUILT_IN = Phrase(
    "The table {table} is not built in, so it was checked under the rules that the file carries. "
    "Read them to see that they are the ones you agreed to."
)
SEEDS_RESPELT = Phrase("Server seeds were read in lower case and without spaces.")
COLUMNS_NOT_CHECKED = Phrase("These columns were not checked: {names}.")
LINE_PASSED_OVER = Phrase("Line {line} holds no coup, and was passed over.")
END_MISCOUNTS = Phrase("The end record counts {given} coups, but there are {due}.")
MORE_NOTES = Phrase("More notes like these are left out.")

# Why the checks refuse a file
FILES_OVERLAP = Phrase(
    "Line {line}: This coup is on line {first} too, as the files that were joined here overlap. "
    "Audit one at a time."
)
SHOE_TOO_LONG = Phrase("Line {line}: The shoe {number} at {room} has over {most} records.")
SHOE_REPEATED = Phrase("Line {line}: The shoe {number} at {room} was given on line {first} too.")
SHOE_MISSING = Phrase(
    "Line {line}: The shoe {number} at {room} has no row of its own, with shoe in the record "
    "column."
)
TOO_MANY_NOTICES = Phrase("A file can have at most {most} restores.")
