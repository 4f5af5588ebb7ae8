"""A pay line's condition in words."""

from typing import Any

from puntobanco.game.ending import FACTS, Side
from puntobanco.game.phrases import any_of, join_words
from puntobanco.game.rules import Names
from puntobanco.game.spots import Condition

_Facts = dict[str, tuple[Any, ...]]
"""What is still to be said. Each clause takes out the facts that it covers."""

_SIDES: tuple[Side, Side] = ("player", "banker")
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_PAIRINGS = {
    frozenset({"mixed", "perfect"}): "share a rank",
    frozenset({"perfect"}): "share rank and suit",
    frozenset({"mixed"}): "share a rank but not a suit",
    frozenset({"none"}): "differ in rank",
    frozenset({"none", "mixed"}): "differ in rank or suit",
    frozenset({"none", "perfect"}): "either differ in rank or share rank and suit",
}


def describe_condition(condition: Condition, names: Names) -> str:
    """
    >>> from puntobanco.game.spots import when
    >>> describe_condition(when(winner="banker", banker_total=7, banker_cards=3), Names())
    'Banker wins with a three-card 7'
    """
    facts: _Facts = {fact: values for fact, values in condition if set(values) != set(FACTS[fact])}
    if not all(facts.values()):
        return "Never"
    clauses = [
        _result(facts, names),
        *(_holding(facts, side, names) for side in _SIDES),
        *(_pairing(facts, side, names) for side in _SIDES),
        _cards_dealt(facts),
    ]
    sentence = join_words([clause for clause in clauses if clause] or ["any result"])
    return sentence[0].upper() + sentence[1:]


def _result(facts: _Facts, names: Names) -> str | None:
    winners = facts.pop("winner", ())
    sides = [side for side in _SIDES if side in winners]
    if winners == ("tie",):
        return _tie(facts)
    margin = _points(facts.pop("margin")) if "margin" in facts else None
    if not winners:
        return margin and f"the totals differ by {margin}"
    subject = names.of(sides[0]) if len(sides) == 1 else "either hand"
    if "tie" in winners:
        return f"{subject} wins or ties" + (f", with {margin} between the hands" if margin else "")
    words = [f"{subject} wins", margin and f"by {margin}"]
    if len(sides) == 1:
        hand, no_natural = _hand(facts, sides[0])
        words += [hand and f"with {hand}", "without a natural" if no_natural else None]
    return " ".join(word for word in words if word)


def _tie(facts: _Facts) -> str:
    # In a tie, what is asked of one total or of the margin is asked of both hands.
    totals = [set(facts.pop(f"{side}_total")) for side in _SIDES if f"{side}_total" in facts]
    shared = set.intersection(*totals) if totals else None
    if shared == set() or 0 not in facts.pop("margin", (0,)):
        return "the hands tie on different totals, which never happens"
    subject = "the hands"
    if all(facts.get(f"{side}_natural") == (True,) for side in _SIDES):
        del facts["player_natural"], facts["banker_natural"]
        subject = "two naturals"
    return f"{subject} tie" + (f" on {any_of(shared)}" if shared else "")


def _holding(facts: _Facts, side: Side, names: Names) -> str | None:
    hand, no_natural = _hand(facts, side)
    if no_natural:
        hand = f"{hand} but no natural" if hand else "no natural"
    return hand and f"{names.of(side)} has {hand}"


def _hand(facts: _Facts, side: Side) -> tuple[str | None, bool]:
    """What the hand must be, and whether it must also not be a natural."""
    totals = facts.pop(f"{side}_total", None)
    total = any_of(totals) if totals else None
    count = _COUNTS[facts.pop(f"{side}_cards")[0]] if f"{side}_cards" in facts else None
    (natural,) = facts.pop(f"{side}_natural", (None,))
    if natural:
        words = ["a", "three-card" if count == "three" else None, "natural", total]
        return " ".join(word for word in words if word), False
    if count:
        return f"a {count}-card {total}" if total else f"{count} cards", natural is False
    return total, natural is False


def _pairing(facts: _Facts, side: Side, names: Names) -> str | None:
    if pairings := facts.pop(f"{side}_pair", None):
        return f"{names.of(side)}’s first two cards {_PAIRINGS[frozenset(pairings)]}"
    return None


def _cards_dealt(facts: _Facts) -> str | None:
    if counts := facts.pop("cards", None):
        return f"{join_words((_COUNTS[count] for count in counts), 'or')} cards are dealt"
    return None


def _points(margins: tuple[int, ...]) -> str:
    return "1 point" if margins == (1,) else f"{any_of(margins)} points"
