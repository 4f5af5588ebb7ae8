"""A table's drawing rule, laid out for reading, and how it differs from the standard one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from puntobanco.formats.builtin import builtin_table
from puntobanco.game.drawing import LOWEST_NATURAL, TOTALS, DrawingRule
from puntobanco.game.rules import Names, TableRules
from puntobanco.words import drawing_rule as say
from puntobanco.words.figures import Listed
from puntobanco.words.messages import Message
from puntobanco.words.totals import any_of

NATURAL_TOTALS = any_of(range(LOWEST_NATURAL, TOTALS.stop))


class Choice(NamedTuple):
    """What Banker does on one total."""

    form: str
    """Always "draws" or "stands", or else a test and what it looks at, as in "if_third_card"."""
    seen: Listed | None = None
    """The numbers that the test names."""


class Difference(NamedTuple):
    here: Message
    standard: Message


class BankerRow(NamedTuple):
    total: int
    after_stand: list[bool]
    after_draw: list[bool]


class DrawingGuide(NamedTuple):
    natural_totals: Listed
    player_rule: Message
    player_actions: dict[int, str]
    """Draws, stands or natural, for each two-card total."""
    stood_columns: list[str]
    """Player's total in each column, or one empty heading if Banker never looks at it."""
    drew_columns: list[int]
    banker_rows: list[BankerRow]
    after_stand: list[tuple[Listed, Choice]]
    """Banker's totals, and what it does on them. Empty if Player never stands."""
    after_draw: list[tuple[Listed, Choice]]
    differences: list[Difference]
    is_classique: bool


def drawing_guide(rules: TableRules) -> DrawingGuide:
    rule, names = rules.drawing, rules.names
    totals = _open_totals(rule)
    stood = _player_totals(rule, draws=False)
    drew = list(TOTALS) if _player_totals(rule, draws=True) else []
    ignores_total = all(len({rule.banker_draws(t, p, None) for p in stood}) == 1 for t in totals)
    columns = stood[:1] if ignores_total else stood
    after_stand = groupby(totals if stood else [], partial(_after_stand, rule, stood))
    after_draw = groupby(totals if drew else [], partial(_after_draw, rule))
    return DrawingGuide(
        natural_totals=NATURAL_TOTALS,
        player_rule=_player_rule(rule, names),
        player_actions=dict.fromkeys(TOTALS, "natural")
        | {total: "draws" if rule.player_draws(total) else "stands" for total in totals},
        stood_columns=[""] if ignores_total else [str(total) for total in stood],
        drew_columns=drew,
        banker_rows=[
            BankerRow(
                total,
                [rule.banker_draws(total, player_total, None) for player_total in columns],
                [seen in rule.banker_after_draw[total] for seen in drew],
            )
            for total in totals
        ],
        after_stand=[(any_of(run), choice) for choice, run in after_stand],
        after_draw=[(any_of(run), choice) for choice, run in after_draw],
        differences=list(_differences(rule, names)),
        is_classique=rule == builtin_table("classique").drawing,
    )


def draws_as_standard(rule: DrawingRule) -> bool:
    """Whether both hands take the standard third cards, whether or not a natural ends a coup."""
    standard = replace(builtin_table().drawing, naturals=rule.naturals)
    return (
        _player_totals(rule, draws=True) == _player_totals(standard, draws=True)
        and rule.banker_reads == standard.banker_reads
        and not any(_banker_differences(rule, standard))
    )


def _differences(rule: DrawingRule, names: Names) -> Iterator[Difference]:
    standard = builtin_table().drawing
    hands = {"player": names.player, "banker": names.banker}
    if not rule.naturals:
        yield Difference(say.NO_NATURALS(totals=NATURAL_TOTALS), say.STANDARD_NATURALS())
    if _player_totals(rule, draws=True) != _player_totals(standard, draws=True):
        draws, stands = (any_of(_player_totals(standard, draws=each)) for each in (True, False))
        yield Difference(_player_rule(rule, names), say.STANDARD_PLAYER(draws=draws, stands=stands))
    if rule.banker_reads != standard.banker_reads:
        yield Difference(say.READS_TOTAL(**hands), say.STANDARD_READING(**hands))
    for total, player_drew, here, there in _banker_differences(rule, standard):
        phrases = say.AFTER_DRAWING if player_drew else say.AFTER_STANDING
        yield Difference(
            phrases[here.form](total=total, seen=here.seen, **hands),
            say.STANDARD_BANKER[there.form](seen=there.seen, **hands),
        )


def _banker_differences(
    rule: DrawingRule, standard: DrawingRule
) -> Iterator[tuple[int, bool, Choice, Choice]]:
    """Banker's total, whether Player drew, and what Banker does under each rule."""
    # Only a position that both rules can reach is a difference in play.
    stood = set(_player_totals(rule, draws=False)) & set(_player_totals(standard, draws=False))
    for total in sorted(set(_open_totals(rule)) & set(_open_totals(standard))):
        here, there = (_after_stand(each, stood, total) for each in (rule, standard))
        if here != there:
            yield total, False, here, there
        if rule.banker_after_draw[total] != standard.banker_after_draw[total]:
            yield total, True, _after_draw(rule, total), _after_draw(standard, total)


def _open_totals(rule: DrawingRule) -> list[int]:
    """The two-card totals that do not end the coup."""
    return [total for total in TOTALS if not rule.is_natural(total)]


def _player_totals(rule: DrawingRule, *, draws: bool) -> list[int]:
    """The two-card totals on which Player draws, or those on which it stands."""
    return [total for total in _open_totals(rule) if rule.player_draws(total) == draws]


def _player_rule(rule: DrawingRule, names: Names) -> Message:
    draws, stands = (_player_totals(rule, draws=each) for each in (True, False))
    if not (draws and stands):
        return (say.PLAYER_ALWAYS_DRAWS if draws else say.PLAYER_ALWAYS_STANDS)(player=names.player)
    return say.PLAYER_DRAWS_ON(player=names.player, draws=any_of(draws), stands=any_of(stands))


def _after_stand(rule: DrawingRule, stood: Iterable[int], total: int) -> Choice:
    return _choice(rule.banker_after_stand[total], set(stood), "stood")


def _after_draw(rule: DrawingRule, total: int) -> Choice:
    return _choice(rule.banker_after_draw[total], set(TOTALS), rule.banker_reads)


def _choice(draws_on: frozenset[int], possible: set[int], looks_at: str) -> Choice:
    draws, stands = possible & draws_on, possible - draws_on
    if not (draws and stands):
        return Choice("draws" if draws else "stands")
    if len(stands) == 1 < len(draws):
        return Choice(f"unless_{looks_at}", any_of(stands))
    return Choice(f"if_{looks_at}", any_of(draws))
