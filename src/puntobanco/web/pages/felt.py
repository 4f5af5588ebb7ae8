"""What is printed on a table's felt, and where."""

from itertools import chain, repeat
from typing import NamedTuple

from puntobanco.game.pay_words import describe_condition
from puntobanco.game.ratios import format_odds
from puntobanco.game.rules import TableRules
from puntobanco.game.spots import Spot
from puntobanco.words.figures import format_cents

_MAIN_KEYS = {"player": "P", "tie": "T", "banker": "B"}
_SIDE_KEYS = "QWEFGHJKLVNI"
"""The letters that no other shortcut uses."""


class PrintedSpot(NamedTuple):
    id: str
    name: str
    tone: str
    pays: str
    limits: str
    wins_when: str
    key: str | None


class Felt(NamedTuple):
    main: list[PrintedSpot]
    left: list[PrintedSpot]
    right: list[PrintedSpot]
    band: list[PrintedSpot]
    """Side bets that are too many to flank the main ones lie in a band above them."""

    @property
    def spots(self) -> list[PrintedSpot]:
        return self.main + self.left + self.right + self.band


def lay_out(rules: TableRules) -> Felt:
    """The bets on the result go in the middle, and the rest beside the hand they are about."""
    spots = {spot.id: spot for spot in rules.spots}
    main = [
        _printed(rules, spots.pop(id_), id_, key) for id_, key in _MAIN_KEYS.items() if id_ in spots
    ]
    ordered = sorted(spots.values(), key=lambda spot: ("player", "", "banker").index(_side(spot)))
    keys = chain(_SIDE_KEYS, repeat(None))
    sides = [_printed(rules, spot, _side(spot), next(keys)) for spot in ordered]
    if main and len(sides) == 2:
        return Felt(main, left=sides[:1], right=sides[1:], band=[])
    return Felt(main, left=[], right=[], band=sides)


def short_cents(cents: int) -> str:
    """
    >>> short_cents(50_000), short_cents(250)
    ('$500', '$2.50')
    """
    return format_cents(cents).removesuffix(".00")


def _printed(rules: TableRules, spot: Spot, tone: str, key: str | None) -> PrintedSpot:
    limits = f"{short_cents(spot.min_cents)}–{short_cents(spot.max_cents)}"
    wins_when = "\n".join(
        f"{describe_condition(line.condition, rules.names)}: "
        + (format_odds(line.net_odds) if line.odds else "stake back")
        for line in spot.lines
    )
    return PrintedSpot(spot.id, spot.name, tone, _pays(spot), limits, wins_when, key)


def _pays(spot: Spot) -> str:
    odds = sorted({line.net_odds for line in spot.lines if line.odds}, reverse=True)
    if len(odds) > 2:
        return f"up to {format_odds(odds[0])}"
    return " or ".join(map(format_odds, odds))


def _side(spot: Spot) -> str:
    """The one hand that the spot's winning lines are about, or nothing."""
    mentioned = {
        word
        for line in spot.lines
        if line.odds
        for fact, values in line.condition
        for word in (values if fact == "winner" else fact.split("_"))
    }
    sides = [side for side in ("player", "banker") if side in mentioned]
    return sides[0] if len(sides) == 1 else ""
