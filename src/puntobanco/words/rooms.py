"""What the house says at a shared table when it refuses something."""

from puntobanco.words.messages import Phrase

TOO_MANY_CHANGES = Phrase("Bets on one coup can be changed {most} times.")
BETTING_CLOSED = Phrase("Betting on that coup has closed. This request staked nothing.")
OPENING_CLOSED = Phrase("That coup is not waiting for shares.")
SOLO_TABLE = Phrase("{table} is for one player. Choose a shared table.")
TOO_MANY_OPEN = Phrase("You have {most} private tables open. Close one first.")
TOO_MANY_TODAY = Phrase("You can open {most} private tables a day. Try tomorrow.")
NOT_THE_HOST = Phrase("Only the player who opened a table can close it.")
BETS_HELD = Phrase("You have bets on this coup. Take them back, or wait for the cards.")
NOT_SEATED = Phrase("Take a seat at this table first.")
NAME_NEEDED = Phrase("Choose a name for the others at the table to see.")
NAME_TAKEN = Phrase("Someone at this table is called {name}. Choose another name.")
FULL = Phrase("Every seat at this table is taken. You can watch until one is free.")
SHUFFLE_CLOSED = Phrase("That shoe has been shuffled without you.")
UNKNOWN_SHOE_NUMBER = Phrase("This table has had no shoe with that number.")
UNKNOWN_SHOE = Phrase("No shoe has the commitment {commitment}.")
DEAD_INVITATION = Phrase(
    "This invitation doesn't work: its table has closed, or the link is incomplete. Ask for a "
    "new one."
)
UNKNOWN_ROOM = Phrase("There is no shared table {table}.")
TOO_MANY_WATCHING = Phrase("Too many are watching live. Try again shortly.")
