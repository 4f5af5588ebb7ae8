"""Every set of rules that has been offered, by hash, so that old coups outlive a table's edits."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from puntobanco.store.database import Transaction
from puntobanco.store.schema import rules


def remember(tx: Transaction, rules_hash: str, document: str) -> None:
    insert = sqlite.insert(rules) if tx.dialect.name == "sqlite" else postgresql.insert(rules)
    tx.execute(insert.on_conflict_do_nothing(), {"hash": rules_hash, "document": document})


def document(tx: Transaction, rules_hash: str) -> str | None:
    text: str | None = tx.scalar(sa.select(rules.c.document).where(rules.c.hash == rules_hash))
    return text
