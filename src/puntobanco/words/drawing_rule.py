"""A drawing rule, and how it differs from the standard one. `player` and `banker` are names."""

from puntobanco.words.messages import Phrase

PLAYER_ALWAYS_DRAWS = Phrase("{player} always draws.")
PLAYER_ALWAYS_STANDS = Phrase("{player} always stands.")
PLAYER_DRAWS_ON = Phrase("{player} draws on {draws} and stands on {stands}.")
STANDARD_PLAYER = Phrase("Under the standard rule it draws on {draws} and stands on {stands}.")

NO_NATURALS = Phrase("A two-card {totals} does not end the coup.")
STANDARD_NATURALS = Phrase("Under the standard rule it does.")

READS_TOTAL = Phrase("{banker} looks at {player}’s new total.")
STANDARD_READING = Phrase("Under the standard rule it looks at {player}’s third card.")

# Each by the form of Banker's choice.
AFTER_STANDING = {
    "draws": Phrase("With {total}, after {player} stands, {banker} always draws."),
    "stands": Phrase("With {total}, after {player} stands, {banker} always stands."),
    "if_stood": Phrase(
        "With {total}, after {player} stands, {banker} draws if {player} has {seen}."
    ),
    "unless_stood": Phrase(
        "With {total}, after {player} stands, {banker} draws unless {player} has {seen}."
    ),
}
AFTER_DRAWING = {
    "draws": Phrase("With {total}, after {player} draws, {banker} always draws."),
    "stands": Phrase("With {total}, after {player} draws, {banker} always stands."),
    "if_third_card": Phrase(
        "With {total}, after {player} draws, {banker} draws if {player}’s third card is worth "
        "{seen}."
    ),
    "unless_third_card": Phrase(
        "With {total}, after {player} draws, {banker} draws unless {player}’s third card is worth "
        "{seen}."
    ),
    "if_player_total": Phrase(
        "With {total}, after {player} draws, {banker} draws if {player}’s new total is {seen}."
    ),
    "unless_player_total": Phrase(
        "With {total}, after {player} draws, {banker} draws unless {player}’s new total is {seen}."
    ),
}
STANDARD_BANKER = {
    "draws": Phrase("Under the standard rule it always draws."),
    "stands": Phrase("Under the standard rule it always stands."),
    "if_third_card": Phrase(
        "Under the standard rule it draws if {player}’s third card is worth {seen}."
    ),
    "unless_third_card": Phrase(
        "Under the standard rule it draws unless {player}’s third card is worth {seen}."
    ),
}
