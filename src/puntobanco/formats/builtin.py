"""The tables that come with puntobanco."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from puntobanco.game.drawing import TOTALS, DrawingRule
from puntobanco.game.errors import InputError, quote
from puntobanco.game.rules import TableRules
from puntobanco.game.spots import PayLine, Spot, when

T = TypeVar("T")

DEFAULT_TABLE_ID = "punto-banco"

_ALWAYS = frozenset(TOTALS)
_NEVER: frozenset[int] = frozenset()
_STANDARD_DRAWING = DrawingRule(
    naturals=True,
    player_draws_on=frozenset(range(6)),
    banker_reads="third_card",
    banker_after_stand=(_ALWAYS,) * 6 + (_NEVER,) * 4,
    banker_after_draw=(
        *(_ALWAYS,) * 3,
        _ALWAYS - {8},
        frozenset(range(2, 8)),
        frozenset(range(4, 8)),
        frozenset({6, 7}),
        *(_NEVER,) * 3,
    ),
)

_PAIR = ("mixed", "perfect")
_PUSH_ON_TIE = PayLine(when(winner="tie"), Fraction(0))
_PLAYER_WINS = PayLine(when(winner="player"), Fraction(1))
_BANKER_WINS = PayLine(when(winner="banker"), Fraction(1), commission=Fraction(5, 100))
_TIE = PayLine(when(winner="tie"), Fraction(8))
_PLAYER_PAIR = PayLine(when(player_pair=_PAIR), Fraction(11))
_BANKER_PAIR = PayLine(when(banker_pair=_PAIR), Fraction(11))

_PUNTO_BANCO = TableRules(
    id=DEFAULT_TABLE_ID,
    name="Punto Banco",
    decks=8,
    drawing=_STANDARD_DRAWING,
    spots=(
        Spot("player", "Player", (_PLAYER_WINS, _PUSH_ON_TIE), 100, 50_000),
        Spot("banker", "Banker", (_BANKER_WINS, _PUSH_ON_TIE), 100, 50_000),
        Spot("tie", "Tie", (_TIE,), 100, 10_000),
        Spot("player_pair", "Player Pair", (_PLAYER_PAIR,), 100, 5_000),
        Spot("banker_pair", "Banker Pair", (_BANKER_PAIR,), 100, 5_000),
    ),
    exclusive=(("player", "banker"),),
    chips_cents=(100, 500, 2_500, 10_000, 50_000),
)


def builtin_tables() -> dict[str, TableRules]:
    """Every built-in table, by id."""
    return {_PUNTO_BANCO.id: _PUNTO_BANCO}


def builtin_table(table_id: str = DEFAULT_TABLE_ID) -> TableRules:
    return pick_table(builtin_tables(), table_id)


def pick_table(tables: Mapping[str, T], table_id: str) -> T:
    if table_id not in tables:
        raise InputError(
            "unknown_table",
            f"There is no table {quote(table_id)}. The tables are: {', '.join(tables)}.",
        )
    return tables[table_id]
