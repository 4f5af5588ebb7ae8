"""What the lobby says sets a table apart. `spot` and `spots` are the table's own names."""

from puntobanco.words.messages import Phrase, Plural

STANDARD = Phrase("The standard game")
SHARED_SHOE = Phrase("One shoe, dealt to the cut card")
FACE_UP = Phrase("Every card is dealt face up")
NO_NATURALS = Phrase("A two-card {totals} does not end the coup")
READS_TOTAL = Phrase("{banker} draws by {player}’s new total")
OWN_DRAWING_RULE = Phrase("A drawing rule of its own")

PAYS = Phrase("{spot} pays {odds}")
PAYS_AFTER_COMMISSION = Phrase("{spot} pays {odds}, after commission")
NO_COMMISSION = Phrase("No commission on {spot}")
OWN_PAY_TABLE = Phrase("{spot} has a pay table of its own")

# Each by whether it must name the spot, as its condition does not.
LINE_PAYS = {
    False: Phrase("{condition}: pays {odds}"),
    True: Phrase("{condition}: pays {odds} on {spot}"),
}
LINE_PUSHES = {False: Phrase("{condition}: a push"), True: Phrase("{condition}: a push on {spot}")}

PAIR_BETS = Phrase("A side bet on a pair in either hand")
SIDE_BETS = Plural("Side bet on {spots}", "Side bets on {spots}")
NO_SIDE_BETS = Phrase("No side bets")
NO_BET = Phrase("No bet on {spots}")
