"""Statements that run for every bet: compiled by SQLAlchemy once, then run on the driver itself.

`Connection.execute` costs several times as much as the statement does. Rows are plain tuples.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any

import sqlalchemy as sa
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]
Row = Sequence[Any]
_Statement = sa.Select[*tuple[Any, ...]] | sa.CompoundSelect[*tuple[Any, ...]] | sa.UpdateBase


class Prepared:
    """An insert or update sets the columns that its values name. It can't take a list for IN."""

    def __init__(self, statement: _Statement) -> None:
        self._statement = statement
        self._forms: dict[tuple[str, ...], _Form] = {}

    def run(self, tx: sa.Connection, *values: Values) -> None:
        """Once for each set of values, which must all have the same names."""
        form = self._form(tx, values[0])
        try:
            cursor = tx.connection.cursor()
            if len(values) == 1:
                cursor.execute(form.sql, form.parameters(values[0]))
            else:
                cursor.executemany(form.sql, [form.parameters(each) for each in values])
        except tx.dialect.loaded_dbapi.Error as error:
            raise _as_sqlalchemy_does(tx, error) from None

    def all(self, tx: sa.Connection, values: Values) -> Sequence[Row]:
        form = self._form(tx, values)
        try:
            cursor = tx.connection.cursor()
            cursor.execute(form.sql, form.parameters(values))
            rows = cursor.fetchall()
        except tx.dialect.loaded_dbapi.Error as error:
            raise _as_sqlalchemy_does(tx, error) from None
        return [form.decoded(row) for row in rows] if form.decoders else rows

    def first(self, tx: sa.Connection, values: Values) -> Row | None:
        rows = self.all(tx, values)
        return rows[0] if rows else None

    def one(self, tx: sa.Connection, values: Values) -> Row:
        [row] = self.all(tx, values)
        return row

    def _form(self, tx: sa.Connection, values: Values) -> "_Form":
        key = tx.dialect.name, *values
        if key not in self._forms:
            self._forms[key] = _Form(self._statement, tx.dialect, list(values))
        return self._forms[key]


class _Form:
    """A statement as one driver takes it, for values with certain names."""

    def __init__(self, statement: _Statement, dialect: sa.Dialect, names: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=names)
        if not isinstance(compiled, SQLCompiler):
            raise TypeError("Only a query or a change of rows can be prepared.")
        self.sql = compiled.string
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._encoders = {
            name: encode
            for name, bind in binds.items()
            if (encode := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }
        self._in_order = _in_order(compiled.positiontup) if compiled.positiontup else None
        self.decoders = {
            index: decode
            for index, column in enumerate(statement.exported_columns)
            if (decode := column.type.dialect_impl(dialect).result_processor(dialect, None))
        }

    def parameters(self, values: Values) -> Any:
        named = {**self._constants, **values}
        for name, encode in self._encoders.items():
            named[name] = encode(named[name])
        return self._in_order(named) if self._in_order else named

    def decoded(self, row: Row) -> Row:
        cells = list(row)
        for index, decode in self.decoders.items():
            cells[index] = decode(cells[index])
        return cells


def _in_order(names: Sequence[str]) -> Callable[[Values], Row]:
    return itemgetter(*names) if len(names) > 1 else lambda values: (values[names[0]],)


def _as_sqlalchemy_does(tx: sa.Connection, error: Exception) -> Exception:
    return sa.exc.DBAPIError.instance(None, None, error, tx.dialect.loaded_dbapi.Error)
