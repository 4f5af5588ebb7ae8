"""A table's drawing rule, laid out for reading."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from puntobanco.formats.builtin import builtin_table
from puntobanco.game import drawing_words as words
from puntobanco.game.drawing import TOTALS
from puntobanco.game.phrases import any_of
from puntobanco.game.rules import TableRules


class BankerRow(NamedTuple):
    total: int
    after_stand: list[bool]
    after_draw: list[bool]


class DrawingGuide(NamedTuple):
    natural_totals: str
    player_rule: str
    player_actions: dict[int, str]
    """Draws, stands or natural, for each two-card total."""
    banker_reading: str
    stood_columns: list[str]
    """Player's total in each column, or one empty heading if Banker never looks at it."""
    drew_columns: list[int]
    banker_rows: list[BankerRow]
    banker_rules: dict[str, list[tuple[str, str]]]
    """Once Player has "stood" or "drawn": Banker's totals, and in words what it does on them."""
    differences: list[str]
    is_classique: bool


def drawing_guide(rules: TableRules) -> DrawingGuide:
    rule, names = rules.drawing, rules.names
    totals = words.open_totals(rule)
    stood = words.player_totals(rule, draws=False)
    drew = list(TOTALS) if words.player_totals(rule, draws=True) else []
    ignores_total = all(len({rule.banker_draws(t, p, None) for p in stood}) == 1 for t in totals)
    stood = stood[:1] if ignores_total else stood
    cases = (("stood", stood, words.banker_rule_after_stand), ("drawn", drew, words.banker_rule))
    return DrawingGuide(
        natural_totals=any_of(words.NATURAL_TOTALS),
        player_rule=words.player_rule(rule),
        player_actions=dict.fromkeys(TOTALS, "natural")
        | {total: "draws" if rule.player_draws(total) else "stands" for total in totals},
        banker_reading=words.banker_reading(rule, names),
        stood_columns=[""] if ignores_total else [str(total) for total in stood],
        drew_columns=drew,
        banker_rows=[
            BankerRow(
                total,
                [rule.banker_draws(total, player_total, None) for player_total in stood],
                [seen in rule.banker_after_draw[total] for seen in drew],
            )
            for total in totals
        ],
        banker_rules={
            case: [(any_of(run), text) for text, run in groupby(totals, partial(say, rule, names))]
            for case, happens, say in cases
            if happens
        },
        is_classique=rule == builtin_table("classique").drawing,
        differences=words.differences(rule, builtin_table().drawing, names),
    )
