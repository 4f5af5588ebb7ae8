"""The few words that a page is given from Python. The rest are in the templates."""

from puntobanco.words.messages import Phrase

CALL = Phrase("Call {number}")
COLORS = {"red": Phrase("red"), "blue": Phrase("blue")}
