"""What the dealer says at each step of a coup. `hand` is a hand's name at that table."""

from puntobanco.words.messages import Phrase

DEALT = Phrase("A card to {hand}")
SHOWN = Phrase("{hand} has {total}")
NATURAL = Phrase("{hand} has a natural {total}: no more cards")
WON = Phrase("{hand} wins, {high} to {low}")
TIED = Phrase("{tie}, {high} to {low}")

# Each by whether the hand draws.
PLAYER_TURN = {
    True: Phrase("{hand} has {total}: draws"),
    False: Phrase("{hand} has {total}: stands"),
}
AFTER_STANDING = {
    True: Phrase("{hand} has {total} and {other} stood on {seen}: draws"),
    False: Phrase("{hand} has {total} and {other} stood on {seen}: stands"),
}
AFTER_THIRD_CARD = {
    True: Phrase("{hand} has {total} and {other} drew {seen}: draws"),
    False: Phrase("{hand} has {total} and {other} drew {seen}: stands"),
}
AFTER_NEW_TOTAL = {
    True: Phrase("{hand} has {total} and {other} drew to {seen}: draws"),
    False: Phrase("{hand} has {total} and {other} drew to {seen}: stands"),
}

RANKS = {
    "A": Phrase("an ace"),
    "2": Phrase("a 2"),
    "3": Phrase("a 3"),
    "4": Phrase("a 4"),
    "5": Phrase("a 5"),
    "6": Phrase("a 6"),
    "7": Phrase("a 7"),
    "8": Phrase("an 8"),
    "9": Phrase("a 9"),
    "T": Phrase("a 10"),
    "J": Phrase("a jack"),
    "Q": Phrase("a queen"),
    "K": Phrase("a king"),
}
