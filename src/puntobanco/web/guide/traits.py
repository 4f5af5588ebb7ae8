"""What sets a table apart from the standard one, in a few short phrases."""

from collections.abc import Iterator
from dataclasses import replace

from puntobanco.formats.builtin import builtin_table
from puntobanco.game import drawing_words
from puntobanco.game.ending import WINNERS
from puntobanco.game.pay_words import describe_condition
from puntobanco.game.phrases import any_of, join_words
from puntobanco.game.ratios import format_odds
from puntobanco.game.rules import Names, TableRules
from puntobanco.game.spots import Spot


def traits(rules: TableRules) -> list[str]:
    """A table that plays and pays as the standard one does is described by what that is."""
    standard = builtin_table()
    found = [*_dealing(rules, standard), *_paying(rules, standard), *_side_bets(rules, standard)]
    sharing = ["One shoe, dealt to the cut card"] if rules.shared else []
    return sharing + (found or _standard_game(rules))


def _standard_game(rules: TableRules) -> list[str]:
    return [
        "The standard game",
        *(_pays(spot) for spot in rules.spots if spot.id in ("banker", "tie")),
        "A side bet on a pair in either hand",
    ]


def _dealing(rules: TableRules, standard: TableRules) -> Iterator[str]:
    rule, names = rules.drawing, rules.names
    if rules.face_up:
        yield "Every card is dealt face up"
    if not rule.naturals:
        yield f"A two-card {any_of(drawing_words.NATURAL_TOTALS)} does not end the coup"
    if rule.banker_reads != standard.drawing.banker_reads:
        yield f"{names.banker} draws by {drawing_words.banker_reading(rule, names)}"
    elif drawing_words.differences(rule, replace(standard.drawing, naturals=rule.naturals), names):
        yield "A drawing rule of its own"


def _paying(rules: TableRules, standard: TableRules) -> Iterator[str]:
    offered = {spot.id: spot for spot in rules.spots}
    for usual in standard.spots:
        if usual.id in offered:
            if offered[usual.id].lines != usual.lines:
                yield from _changes(offered[usual.id], usual, rules.names)
        elif usual.id in WINNERS:
            yield f"No bet on {getattr(rules.names, usual.id)}"


def _changes(spot: Spot, usual: Spot, names: Names) -> Iterator[str]:
    usual_lines = {line.condition: line for line in usual.lines}
    if usual_lines.keys() - {line.condition for line in spot.lines}:
        yield f"{spot.name} has a pay table of its own"
        return
    if _takes_commission(usual) and not _takes_commission(spot):
        yield f"No commission on {spot.name}"
    for line in spot.lines:
        was = usual_lines.get(line.condition)
        pays = f"pays {format_odds(line.net_odds)}" if line.odds else "a push"
        if was is None:
            condition = describe_condition(line.condition, names)
            on_spot = "" if ("winner", (spot.id,)) in line.condition else f" on {spot.name}"
            yield f"{condition}: {pays}{on_spot}"
        elif line.net_odds not in (was.net_odds, was.odds):
            yield f"{spot.name} {pays}" if line.odds else f"{spot.name} has a pay table of its own"


def _side_bets(rules: TableRules, standard: TableRules) -> Iterator[str]:
    usual = {spot.id for spot in standard.spots}
    offered = {spot.id for spot in rules.spots}
    if extra := [spot.name for spot in rules.spots if spot.id not in usual]:
        yield f"Side bet{'s' if len(extra) > 1 else ''} on {join_words(extra)}"
    elif offered <= set(WINNERS):
        yield "No side bets"
    elif missing := [s.name for s in standard.spots if s.id not in {*offered, *WINNERS}]:
        yield f"No bet on {join_words(missing, 'or')}"


def _pays(spot: Spot) -> str:
    line = spot.lines[0]
    return f"{spot.name} pays {format_odds(line.net_odds)}" + (
        ", after commission" if line.commission else ""
    )


def _takes_commission(spot: Spot) -> bool:
    return any(line.commission for line in spot.lines)
