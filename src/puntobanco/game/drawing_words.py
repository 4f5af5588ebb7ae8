"""A drawing rule in words, and how it differs from another."""

from collections.abc import Iterable, Iterator

from puntobanco.game.drawing import LOWEST_NATURAL, TOTALS, DrawingRule
from puntobanco.game.phrases import any_of
from puntobanco.game.rules import Names

NATURAL_TOTALS = range(LOWEST_NATURAL, TOTALS.stop)


def open_totals(rule: DrawingRule) -> list[int]:
    """The two-card totals that do not end the coup."""
    return [total for total in TOTALS if not rule.is_natural(total)]


def player_totals(rule: DrawingRule, *, draws: bool) -> list[int]:
    """The two-card totals on which Player draws, or those on which it stands."""
    return [total for total in open_totals(rule) if rule.player_draws(total) == draws]


def player_rule(rule: DrawingRule) -> str:
    draws, stands = (player_totals(rule, draws=choice) for choice in (True, False))
    if not (draws and stands):
        return "always draws" if draws else "always stands"
    return f"draws on {any_of(draws)} and stands on {any_of(stands)}"


def banker_reading(rule: DrawingRule, names: Names) -> str:
    """What Banker looks at once Player has drawn."""
    return f"{names.player}’s {'third card' if rule.banker_reads == 'third_card' else 'new total'}"


def banker_rule(rule: DrawingRule, names: Names, total: int) -> str:
    """What Banker does on this total once Player has drawn."""
    verb = "is worth" if rule.banker_reads == "third_card" else "is"
    return _choice(rule.banker_after_draw[total], TOTALS, f"{banker_reading(rule, names)} {verb}")


def banker_rule_after_stand(rule: DrawingRule, names: Names, total: int) -> str:
    """What Banker does on this total once Player has stood."""
    stood = player_totals(rule, draws=False)
    return _choice(rule.banker_after_stand[total], stood, f"{names.player} has")


def differences(rule: DrawingRule, standard: DrawingRule, names: Names) -> list[str]:
    """A sentence or two for each way in which `rule` plays unlike `standard`."""
    return [
        f"{here}. Under the standard rule {there}."
        for here, there in _contrasts(rule, standard, names)
    ]


def _contrasts(rule: DrawingRule, standard: DrawingRule, names: Names) -> Iterator[tuple[str, str]]:
    if rule.naturals != standard.naturals:
        ends = "ends" if rule.naturals else "does not end"
        yield (
            f"A two-card {any_of(NATURAL_TOTALS)} {ends} the coup",
            "it does" if standard.naturals else "it does not",
        )
    if player_totals(rule, draws=True) != player_totals(standard, draws=True):
        yield f"{names.player} {player_rule(rule)}", f"it {player_rule(standard)}"
    if rule.banker_reads != standard.banker_reads:
        yield (
            f"{names.banker} looks at {banker_reading(rule, names)}",
            f"it looks at {banker_reading(standard, names)}",
        )
    # Only a position that both rules can reach is a difference in play.
    stood = set(player_totals(rule, draws=False)) & set(player_totals(standard, draws=False))
    for total in sorted(set(open_totals(rule)) & set(open_totals(standard))):
        here, there = (
            _choice(each.banker_after_stand[total], stood, f"{names.player} has")
            for each in (rule, standard)
        )
        if here != there:
            yield f"With {total}, after {names.player} stands, {names.banker} {here}", f"it {there}"
        if rule.banker_after_draw[total] != standard.banker_after_draw[total]:
            here, there = (banker_rule(each, names, total) for each in (rule, standard))
            yield f"With {total}, after {names.player} draws, {names.banker} {here}", f"it {there}"


def _choice(draws_on: frozenset[int], possible: Iterable[int], subject: str) -> str:
    draws, stands = draws_on.intersection(possible), set(possible) - draws_on
    if not (draws and stands):
        return "always draws" if draws else "always stands"
    if len(stands) == 1 < len(draws):
        return f"draws unless {subject} {any_of(stands)}"
    return f"draws if {subject} {any_of(draws)}"
